import { blanks, kinds, pages } from "../support/games";
import { openTab } from "./flows/traveller";
import { check, openExample, test } from "./support/everyone";
import { expect } from "./support/fixtures";
import { button } from "./support/sheet";

const ADDRESSES = {
  app: ["", "bin", "about", "backup", "print", "receive", "referee", "nowhere"],
  campaigns: ["new/campaign", "blank/campaign", "example/campaign"],
  pages: pages.map(({ game, route }) => `${game.id}/${route}`),
  blanks: blanks.filter(({ game }) => !game.folded).map(({ route }) => `blank/${route}`),
  // The six small sheets share their screens, so two stand for them all.
  "more sheets": ["blank/ice-war", "new/officer", "example/ice-war", "example/template"],
  "new records": kinds.filter(({ example }) => example).map(({ route }) => `new/${route}`),
};

for (const [group, addresses] of Object.entries(ADDRESSES))
  test(`every address suits everyone: ${group}`, async ({ page }) => {
    for (const address of addresses) {
      const before = await page.title();
      await page.goto(`./#/${address}`);
      await expect(page).not.toHaveTitle(before);
      await expect(page.getByRole("main")).not.toBeEmpty();
      await check(page, `#/${address}`);
    }
  });

for (const { id, example } of kinds.filter((kind) => kind.example))
  test(`${example} suits everyone, in play and in Edit`, async ({ page }) => {
    await openExample(page, example);
    await check(page, `${id} in play`);
    await button(page, "Edit").click();
    await expect(button(page, "Done")).toBeVisible();
    await check(page, `${id} in Edit`);
  });

test("a Traveller's other tabs, and a step of the path, suit everyone", async ({ page }) => {
  await openExample(page, "a trained psion");
  for (const tab of ["Character", "Gear", "Time"]) {
    await openTab(page, tab);
    await check(page, `${tab} tab`);
  }
  await page.goto("./#/new/traveller");
  await expect(button(page, "Roll UPP")).toBeVisible();
  await openTab(page, "Psionics");
  await button(page, "Skip step").click();
  await expect(button(page, "Previous step")).toBeVisible();
  await check(page, "the path");
});
