import { overflows } from "./accessible";
import { test as base, expect, expectAccessible } from "./fixtures";
import { button, saved } from "./sheet";

/** Runs in the page, for the whole test. */
function watch() {
  // Most animations are over before a check could look, so their starts are counted.
  window.motions = 0;
  for (const type of ["animationstart", "transitionrun"])
    addEventListener(type, () => window.motions++, true);

  // What a screen reader would be told: changes inside a live region that was already there, and not inert.
  window.announced = [];
  new MutationObserver((changes) => {
    const front = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
    for (const { target, type } of changes) {
      const element = type === "characterData" ? target.parentElement : target;
      const region = element?.closest?.("[aria-live=polite], [role=status], output");
      if (region && front?.contains(region)) window.announced.push(region.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

export const test = base.extend({
  reducedMotion: "reduce",
  page: async ({ page }, use) => {
    await page.addInitScript(watch);
    await use(page);
  },
});

async function setTextSize(fontSize) {
  document.documentElement.style.fontSize = fontSize;
  // A resize reaches the page's listeners with the next frame.
  await new Promise(requestAnimationFrame);
}

/** The dark scheme changes colours alone, so axe's other rules find there what they find in the light. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const motions = () => window.motions + document.getAnimations().length;

/** Nothing has moved, nothing overflows at 320 px or with 200% text, and axe passes in light and dark. */
export async function check(page, name) {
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
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page, COLOUR_RULES);
    await page.emulateMedia({ colorScheme: "light" });
    await expectAccessible(page);
  });
}

/** The focus is on something that can be used, and has not dropped to the body. */
export const expectFocusKept = (page) => expect(page.locator("body :focus:not(:disabled)")).toHaveCount(1);

/** Since the last call, a live region has said this. */
export async function expectAnnounced(page, words) {
  await expect.poll(() => page.evaluate(() => window.announced.join("\n"))).toMatch(words);
  await page.evaluate(() => window.announced.splice(0));
}

export async function openExample(page, example) {
  await page.goto("./");
  await button(page, "New").click();
  await button(page.getByRole("dialog"), `Try an example: ${example}`).click();
  await saved(page);
}

/** Presses each button in turn, in the dialog if one is open. */
export async function press(page, ...names) {
  for (const name of names) {
    const reachable = page.locator("body:not(:has(dialog)) :enabled, dialog :enabled");
    await page.getByRole("button", { name, exact: true }).and(reachable).first().press("Enter");
    await expectFocusKept(page);
  }
}

export async function checkDialog(page, title, ...openers) {
  await press(page, ...openers);
  const dialog = page.getByRole("dialog", { name: title });
  await expect(dialog).toBeVisible();
  await check(page, `dialog ${title}`);
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expectFocusKept(page);
}
