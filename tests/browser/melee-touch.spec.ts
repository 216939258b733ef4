import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";
import { doubleTouch, touch } from "./support/touch";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const starting = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}`) });

test("a warrior is played from his first screen, and a double touch is one act", async ({ page }) => {
  await page.goto("./#/example/melee");
  const dialog = page.getByRole("dialog");
  const said = page.locator(".strip .said");
  const foot = await page.locator(".screen > footer").boundingBox();
  const hits = await button(page, "Take hits").boundingBox();
  expect(hits.y + hits.height).toBeLessThan(foot.y);
  for (const name of ["Strike", "Defend"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });

  for (const gap of [120, 250]) {
    await doubleTouch(button(page, "Strike"), gap);
    await touch(button(page, "Undo"));
    await expect(button(page, "Undo")).toBeDisabled();
  }
  await touch(button(page, "My dice"));
  await doubleTouch(button(page, "Strike"));
  await expect(dialog).toContainText("To hit: 8 or less");
  await page.reload();
  await touch(button(dialog, "12"));
  await expect(said).toHaveText("Miss Kleon rolled 12, needing 8");
  await touch(button(page, "Defend"));
  await expect(said).toContainText("Defending");

  await touch(button(page, "Saving roll"));
  await touch(dialog.getByRole("radio", { name: "4d" }));
  await expectAccessible(page);
  await touch(button(dialog, "DX 12 34%"));
  await touch(button(dialog, "12"));
  await expect(said).toHaveText("Save made Kleon rolled 12 against DX 12");
});

test("custom gear replaces nothing until Done, and stays in the picker", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  const dialog = page.getByRole("dialog");
  for (const [title, noun, had, other] of [
    ["Armour", "armour", "Bronze", "Leather"],
    ["Shield", "shield", "Large shield", "Small shield"],
  ]) {
    await touch(starting(page, `${title} ${had}`));
    await touch(button(dialog, `Make your own ${noun}`));
    await touch(button(dialog, "Close"));
    await touch(starting(page, `${title} ${had}`));
    await touch(button(dialog, `Make your own ${noun}`));
    await dialog.getByLabel("Called").fill("wolfskin");
    await touch(button(dialog, "Close"));
    await touch(starting(page, `${title} ${had}`));
    await touch(starting(dialog, "Wolfskin"));
    await touch(starting(page, `${title} Wolfskin`));
    await touch(starting(dialog, other).first());
  }
  await touch(button(page, "Add a weapon"));
  await touch(button(dialog, "Make your own weapon"));
  await touch(button(dialog, "Close"));
  await expect(page.getByText("Custom weapon")).toHaveCount(0);
  await saved(page);
  await page.reload();
  await touch(starting(page, "Armour Leather"));
  await expect(starting(dialog, "Wolfskin")).toBeVisible();
});

test("typing 13 into a pikeman's ST keeps his pair", async ({ page }) => {
  await startRecord(page, "fight", "Nineveh");
  await page.getByLabel("Who joins").first().fill("2 light Assyrians");
  await page.keyboard.press("Enter");
  await touch(button(page, "Form pike-and-bow pairs"));
  await touch(page.locator(".fight-figure").first());
  const dialog = page.getByRole("dialog");
  const pikeman = dialog.getByRole("radio", { name: "Pikeman" });
  await expect(pikeman).toBeChecked();
  const st = dialog.getByRole("textbox", { name: "ST", exact: true });
  await touch(st);
  await st.selectText();
  await page.keyboard.type("13");
  await expect(dialog.getByRole("heading", { name: "Strength 13 of 13" })).toBeVisible();
  await expect(pikeman).toBeChecked();
  await touch(button(dialog, "Close"));
  await touch(page.locator(".fight-figure").last());
  await expect(dialog.getByRole("radio", { name: "Archer" })).toBeChecked();
});

test("the match-up outlasts a reload", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await page.goto("./#/melee/match-up");
  await page.getByRole("combobox", { name: "Second warrior" }).selectOption("peltast");
  await touch(page.getByRole("radio", { name: "Legacy" }));
  await touch(button(page, "First warrior from the library"));
  await touch(starting(page.getByRole("dialog"), "Kleon"));
  const verdict = page.getByRole("region", { name: "Chance to win" });
  await expect(verdict).toContainText(/Kleon.*Peltast/);
  await page.reload();
  await expect(verdict).toContainText(/Kleon.*Peltast/);
  await expect(page.getByRole("radio", { name: "Legacy" })).toBeChecked();
});
