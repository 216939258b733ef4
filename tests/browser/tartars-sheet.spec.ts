import { convertTartar, theConvert } from "./flows/tartars";
import { expect, test } from "./support/fixtures";
import { button } from "./support/sheet";

test("a convert moves across, stays after a reload, and goes back on Undo", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("muster.tableDice", "on"));
  await convertTartar(page, "Friday's game");
  await expect(button(page, "My dice")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await expect(theConvert(page)).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Tartar 2 resistance 5 of 5")).toBeVisible();
  await expect(theConvert(page)).toHaveCount(0);
});

test("one side is rolled with the table's dice", async ({ page }) => {
  await page.goto("./#/new/tartars");
  await page.getByRole("button", { name: /^My side only/ }).click();
  await page.getByRole("radio", { name: "Martyrs" }).check();
  await button(page, "My dice").click();
  await button(page, "Start").click();
  for (const total of ["7", "12", "2", "9", "5"]) await button(page.getByRole("dialog"), total).click();
  await expect(button(page, "Martyr 2 vitality 12 of 12")).toBeVisible();
  await expect(button(page, "Martyr 5 vitality 5 of 5")).toBeVisible();
  await expect(page.getByRole("region", { name: "Tartar sheet" })).toHaveCount(0);
});
