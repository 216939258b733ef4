import { blanks, kinds, pages } from "../../src/games";
import { setUpReferee } from "./flows/referee";
import { overflows } from "./support/accessible";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

test.use({ reducedMotion: "reduce" });

async function setTextSize(fontSize) {
  document.documentElement.style.fontSize = fontSize;
  // A resize reaches the page's listeners with the next frame.
  await new Promise(requestAnimationFrame);
}

// Most animations are over before a check could look, so their starts are counted too.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.motions = 0;
    for (const type of ["animationstart", "transitionrun"])
      addEventListener(type, () => window.motions++, true);
  }),
);
const motions = () => window.motions + document.getAnimations().length;

async function check(page, name) {
  await test.step(name, async () => {
    expect.soft(await page.evaluate(motions), `${name}: animations`).toBe(0);
    for (const [width, fontSize] of [
      [360, "32px"],
      [320, "16px"],
    ]) {
      await page.setViewportSize({ width, height: 760 });
      await page.evaluate(setTextSize, fontSize);
      expect.soft(await page.evaluate(overflows), `${name}: ${fontSize} text at ${width} px`).toEqual([]);
    }
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
  });
}

async function checkDialog(page, ...openers) {
  for (const name of openers) await page.getByRole("button", { name }).first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(page, `dialog ${openers.at(-1)}`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

const ADDRESSES = {
  app: ["", "bin", "about", "backup", "print", "receive", "referee", "nowhere"],
  pages: pages.map(({ game, route }) => `${game.id}/${route}`),
  blanks: blanks.map(({ route }) => `blank/${route}`),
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

const DIALOGS = {
  warrior: [[/^Take hits/], [/^adjDX/], [/^More$/], [/^More$/, /^Send$/], [/^More$/, /^Export$/]],
  "tartars-game": [[/vitality \d+ of/]],
  psion: [[/: costs \d+$/]],
};

async function openExample(page, example) {
  await page.goto("./");
  await button(page, `Try an example: ${example}`).click();
  await saved(page);
}

for (const { id, example } of kinds.filter((kind) => kind.example))
  test(`${example} suits everyone, in play and in Edit`, async ({ page }) => {
    await openExample(page, example);
    await check(page, `${id} in play`);
    for (const openers of DIALOGS[id] ?? []) await checkDialog(page, ...openers);
    await button(page, "Edit").click();
    await expect(button(page, "Done")).toBeVisible();
    await check(page, `${id} in Edit`);
  });

test("the referee's unlocked screen suits everyone", async ({ page }) => {
  await setUpReferee(page, "amber heron quietly rows");
  await check(page, "referee");
});

test("hits are taken by keyboard alone, with focus returned and the result announced", async ({ page }) => {
  async function tabToAndPress(target) {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 100; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.goto("./");
  await tabToAndPress(button(page, "Try an example: a hoplite"));
  await tabToAndPress(button(page, "Take hits"));
  await tabToAndPress(button(page.getByRole("dialog"), "7"));
  await expect(button(page, "Take hits")).toBeFocused();
  await expect(page.locator(".slip [aria-live=polite]")).toContainText("2 hits");
});
