import { breakStoneSpear, makeHoplite } from "./flows/melee";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

test.use({ viewport: { width: 320, height: 700 } });

test("a hoplite keeps his choke-up through a reload, then spends it", async ({ page }) => {
  await makeHoplite(page, "Kleon");
  await expectAccessible(page);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("region", { name: "Next strike" })).toContainText("choke-up −2");
  await button(page, "My dice").click();
  await button(page, "Strike").click();
  await page.getByRole("dialog").getByRole("button", { name: "12", exact: true }).click();
  await expect(page.getByRole("region", { name: "Next strike" })).toContainText("8 or less · 26%");
  await expect(page.getByRole("radio", { name: "0 extra hexes" })).toBeChecked();
});

test("a stone spear breaks on plate and is mended", async ({ page }) => {
  await breakStoneSpear(page, "Oru");
  await expect(button(page, "Damage none")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Mend stone spear").click();
  await expect(button(page, "Damage 1d+1")).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Mend stone spear")).toBeVisible();
});

test("a stored warrior is picked as the foe", async ({ page }) => {
  await makeHoplite(page, "Kleon");
  await saved(page);
  await page.goto("./#/new/melee");
  await button(page, "More modifiers").click();
  await button(page, "Pick a warrior").click();
  await page.getByRole("dialog").getByRole("button", { name: "Kleon" }).click();
  await expect(page.getByRole("dialog")).toContainText("Damage 1d+2, less 5");
  await expectAccessible(page);
});

test("the longest pike fits a small phone and extends by keyboard", async ({ page }) => {
  await page.goto("./#/new/melee");
  await page.getByRole("combobox", { name: "People" }).selectOption("macedonian");
  await page.getByRole("radio", { name: "3 extra hexes" }).check();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Strikes 5 hexes away.")).toBeVisible();
  const hex = await page.getByRole("radio", { name: "4 extra hexes" }).boundingBox();
  expect(hex?.width).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
});
