import { setUpReferee } from "./flows/referee";
import { expect, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";

test("hiding a warrior asks before it takes his fight, revealing both puts him back on its card, and a hidden sheet's tools make hidden records", async ({
  page,
}) => {
  await page.goto("./#/referee");
  await setUpReferee(page, "four plain words here");
  await startRecord(page, "melee", "Turncoat");
  await startRecord(page, "fight", "Ford");
  await button(page, "From the library").first().click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Turncoat/ })
    .click();
  await saved(page);
  await page.goto("./#/");
  await button(page, "More for Turncoat").click();
  await button(page, "Hide").click();
  await expect(page.getByRole("dialog")).toContainText("Ford holds a copy of Turncoat");
  await button(page, "Hide both").click();
  await expect(page.getByText("Turncoat and Ford are hidden.")).toBeVisible();

  await page.goto("./#/referee");
  await button(page, "More for Ford").click();
  await button(page, "Show a player").click();
  await expect(button(page, "Show")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("Turncoat");
  await button(page, "Close").click();

  for (const name of ["Turncoat", "Ford"]) {
    await button(page, `More for ${name}`).click();
    await button(page, "Reveal").click();
    await button(page, "Reveal with its history").click();
    await expect(page.getByText(`${name} is in the library.`)).toBeVisible();
  }
  await page.goto("./#/");
  await button(page, "More for Ford").click();
  await button(page, "Show a player").click();
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("Turncoat");
  await button(page, "Close").click();
  await page.goto("./#/referee");

  await button(page, "New").click();
  await page.getByRole("link", { name: /New Traveller character/ }).click();
  await page.getByRole("link", { name: "Traveller rebels" }).click();
  await button(page, "Make a rebel").click();
  await button(page, "Save as a sheet").click();
  await expect(page).toHaveURL(/#\/referee\/record$/);
});
