import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";

test.use({ viewport: { width: 320, height: 700 } });

test("custom gear is made on a small phone and survives a reload", async ({ page }) => {
  await startRecord(page, "melee", "Dromichaetes");
  const dialog = page.getByRole("dialog");
  await button(page, "Add a weapon").click();
  await expect(dialog.getByRole("button", { name: /^Battleaxe/ })).toContainText("needs ST 15");
  await expectAccessible(page);
  await button(dialog, "Make your own weapon").click();
  await dialog.getByLabel("Called").fill("falx");
  await dialog.getByLabel("Damage").selectText();
  await dialog.getByLabel("Damage").pressSequentially("2 dice + 1");
  await expectAccessible(page);
  await button(dialog, "Done").click();

  await page.getByRole("button", { name: /^Armour Bronze/ }).click();
  await button(dialog, "Make your own armour").click();
  await dialog.getByLabel("Hits stopped", { exact: true }).fill("4");
  await button(dialog, "Done").click();
  await button(page, "Ready falx").click();
  await saved(page);
  await page.reload();
  await expect(button(page, "Damage 2d+1")).toBeVisible();
  await expect(button(page, "Stops 6")).toBeVisible();
});
