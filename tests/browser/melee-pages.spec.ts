import { expect, expectAccessible, test } from "./support/fixtures";
import { button, startRecord } from "./support/sheet";

test.use({ viewport: { width: 320, height: 700 } });

test("the match-up compares standard and stored warriors", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await page.goto("./#/melee/match-up");
  const verdict = page.getByRole("region", { name: "Chance to win" });
  await expect(verdict).toContainText(/Hoplite\s+\d+%.*Neolithic\s+\d+%.*turns on average.*±1 point/);
  await page.getByRole("combobox", { name: "Second warrior" }).selectOption("elephant");
  await button(page, "First warrior from the library").click();
  await page.getByRole("dialog").getByRole("button", { name: /Kleon/ }).click();
  await expect(verdict).toContainText(/Kleon.*War elephant\s+>?(9\d|100)/);
  await expectAccessible(page);
});

test("the rules page follows the edition, and lists rulings and doubts", async ({ page }) => {
  await page.goto("./#/melee/rules");
  await expect(page.getByRole("heading", { name: "Rulings" })).toBeVisible();
  for (const fold of await page.locator("details.card > summary").all()) await fold.click();
  const plate = page.getByRole("row", { name: /^Plate/ }).getByRole("cell");
  await expect(plate).toHaveText(["5", "−6", "4", "1 or 2"]);
  await page.getByRole("radio", { name: "Legacy" }).check();
  await expect(plate).toHaveText(["5", "−5", "6", "1 or 2"]);
  await expect(page.getByRole("row", { name: /kneeling behind a body/ })).toContainText("unconfirmed");
  await expect(page.getByText(/A choke-up waits/)).toBeVisible();
  await expectAccessible(page);
});
