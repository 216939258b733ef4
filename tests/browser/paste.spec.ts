import { check, test } from "./support/everyone";
import { expect } from "./support/fixtures";
import { button, nameBox } from "./support/sheet";

const TEXT = "Åsa: ST 12, DX 12 (9), IQ 9. Leather armor, broadsword, net.\nBo: ST 11, mace";

test("a UTF-16 file is previewed, corrected and made, and the figure who could not be read follows", async ({
  page,
}) => {
  const box = page.getByLabel("Characters as text");
  await page.goto("./#/paste");
  await page.locator("[type=file]").setInputFiles({
    name: "guards.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  });
  await expect(page.getByRole("region", { name: "Åsa" })).toContainText("The text says 9");
  await check(page, "the preview");
  await button(page, "Make the sheet").click();
  await expect(box).toHaveValue("Bo: ST 11, mace");
  await box.fill("Bo: ST 11, DX 13, mace");
  await nameBox(page).fill("Bodvar");
  await page.reload();
  await button(page, "Make the sheet").click();
  await expect(button(page, "Strike")).toBeVisible();
  await expect(nameBox(page)).toHaveValue("Bodvar");
});

test("a new fight takes pasted figures", async ({ page }) => {
  await page.goto("./#/new/fight");
  await button(page, "Paste").first().click();
  await page.getByLabel("Characters as text").fill(TEXT.replace("mace", "DX 13"));
  await check(page, "the dialog");
  await page.reload();
  await button(page, "Paste").first().click();
  await button(page, "Add 2 figures").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByText("2 figures", { exact: true })).toBeVisible();
});
