// A turn on each shipped template, from its example.
import { overflows } from "./support/accessible";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

test.use({ viewport: { width: 360, height: 640 } });

test("a turn is played on each of the six small sheets", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  const tap = (name) => button(page, name).click();
  const said = (words) => expect(page.locator(".strip .said")).toContainText(words);
  const shows = (name) => expect(page.getByRole("button", { name })).toBeVisible();

  async function answer(name, label, text, opener = name) {
    await tap(opener);
    await dialog.getByRole("textbox", { name: label }).fill(text);
    await button(dialog, name).click();
  }

  async function play(route, turn) {
    await test.step(route, async () => {
      await page.goto(`./#/example/${route}`);
      await page.waitForURL(/#\/record\//);
      await turn();
      await saved(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(overflows)).toEqual([]);
    });
  }

  await play("ice-war", async () => {
    await answer("Convert a hex", "Hex", "0509");
    await said("0509 is water");
    await tap("Freeze Plots");
    await tap("Freeze for good");
    await expect(page.getByText(/^Frozen .*\d{4}/)).toBeVisible();
    await expect(button(page, "Undo")).toBeDisabled();
    await tap("Next turn");
    await said("Turn 3");
  });

  await play("aircraft", async () => {
    await tap("Lower New speed");
    await tap("Show first half");
    await said("Speed 6 at 2,100 m");
    await tap("Fire: Forward guns");
    await button(dialog, "Fire").click();
    await shows(/^Forward guns Ammunition\s11/);
    await page.getByRole("textbox", { name: "Second half-move" }).fill("Left 1, ahead 1");
    await tap("Show second half");
    await said("Speed 6 at 2,300 m");
    await tap("Next turn");
    await said("Turn 2");
  });

  await play("fleets", async () => {
    await tap("My dice");
    await tap("Attack the Allies");
    await expect(dialog.getByRole("listitem").filter({ hasText: "Sunk" })).toContainText("14%");
    await expectAccessible(page);
    await button(dialog, "Attack the Allies").click();
    await button(dialog, "10").click();
    await said("Sunk");
    await tap("My dice");
    await tap("Next cycle");
    await said("Cycle 9/40");
    await expect(page.getByRole("textbox", { name: "Italy" })).toHaveValue("4");
  });

  await play("army", async () => {
    await tap("Next phase");
    await answer("Melee", "Stands lost", "1", "Melee: 8th Line");
    await page.getByRole("button", { name: /^8th Line .*Stands\s3\/4/ }).click();
    await expectAccessible(page);
    for (let phase = 0; phase < 3; phase++) await tap("Next phase");
    await expect(page.getByRole("banner")).toContainText("Turn 2: Manoeuvre");
  });

  await play("olympica", async () => {
    await tap("Uncover: 1412");
    await said("Dummy");
    await tap("Remove: 0914");
    await tap("Next turn");
    await answer("Return infantry", "Hex", "0110");
    await shows(/^0110 Infantry/);
  });

  await play("officer", async () => {
    await answer("Gain experience", "Points", "300");
    await tap("Promote: Marksmanship");
    await said("Level 3");
    await page.reload();
    await shows(/^Marksmanship .*Score\s11/);
  });
});
