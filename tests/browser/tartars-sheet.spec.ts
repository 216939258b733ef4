import { convertTartar, takePoints, theConvert } from "./flows/tartars";
import { expect, expectAccessible, test } from "./support/fixtures";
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

test("a rolled game is played to its end and corrected, at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#/new/tartars");
  await button(page, "Roll all").click();
  await expect(page.getByRole("button", { name: /(vitality|resistance) \d+ of \d+$/ })).toHaveCount(15);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Martyr 1 vitality" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Beheaded" }).click();
  for (const number of [2, 3, 4, 5]) await takePoints(page, `Martyr ${number} vitality`, 12);
  const ending = page.getByRole("heading", { name: "The Tartars win" });
  await expect(ending).toBeVisible();
  await expectAccessible(page);

  await button(page, "Edit").click();
  await page.getByLabel("Martyr 1 vitality left").fill("2");
  await expect(ending).toHaveCount(0);
  await page.getByLabel("Martyr 2 vitality left").fill("13");
  await expect(page.getByRole("alert").filter({ hasText: "Too high" })).toBeVisible();
  await expectAccessible(page);
});

test("one side is rolled with the table's dice", async ({ page }) => {
  await page.goto("./#/new/tartars");
  await button(page, "My dice").click();
  await button(page, "Roll Martyrs").click();
  for (const total of ["7", "12", "2", "9", "5"]) await button(page.getByRole("dialog"), total).click();
  await expect(page.getByLabel("Martyr 2 vitality")).toHaveValue("12");
  await expect(page.getByLabel("Martyr 5 vitality")).toHaveValue("5");
  await expect(page.getByLabel("Tartar 1 vitality")).toHaveValue("");
});
