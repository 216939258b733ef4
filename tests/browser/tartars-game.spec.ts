import { wholeLog } from "./flows/tartars";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

// Record ids stay random; the dice and the 32-bit seed follow one fixed sequence.
const seedDice = (page) =>
  page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    let state = 1978;
    crypto.getRandomValues = (array) => {
      if (array.length > 1) return random(array);
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[0] = state >>> 24;
      return array;
    };
  });

const main = (page) => page.locator(".main-action button");
const lift = (page) => page.getByRole("button", { name: /^Play the/ });
const ending = (page) => page.getByRole("heading", { name: /win$|a draw$/ });
const sheet = (page, side) => page.getByRole("region", { name: `${side} sheet` });

async function choose(page, way) {
  await seedDice(page);
  await page.goto("./#/new/tartars");
  await page.getByRole("button", { name: new RegExp(`^${way}`) }).click();
}

/** Takes the app's advice at every step until the game ends. */
async function playOut(page, check = async (_step) => {}) {
  for (let taps = 0; taps < 200; taps++) {
    const step = await main(page).or(lift(page)).textContent();
    if (step === "Play again") break;
    await check(step);
    if (step.startsWith("Play the")) await lift(page).click();
    else if (step === "End move") await button(page, "Move all for me").click();
    else await main(page).click();
  }
  await expect(ending(page)).toBeVisible();
}

/** Neither the markup nor, if asked, the log holds a number from this side's sheet. */
async function expectHidden(page, side, inLog = false) {
  const men = side === "Tartar" ? "Tartar" : "(Martyr|Convert)";
  const secrets = `${men} \\d (vitality|resistance|has) \\d|${side}s rolled|${side} sheet<`;
  expect((await page.content()) + (inLog ? await wholeLog(page) : "")).not.toMatch(new RegExp(secrets));
}

test("an open game is played on the board to its end, at 320 px", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 640 });
  await choose(page, "Open");
  await page.getByRole("checkbox", { name: "Terrain" }).check();
  await page.getByRole("checkbox", { name: "Shock and doubt" }).check();
  await expectAccessible(page);
  await button(page, "Roll and start").click();
  await page.getByRole("application", { name: "Map" }).focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(button(page, "Skip T2")).toBeVisible();
  const checked = new Set();
  await playOut(page, async (step) => {
    if (!checked.has(step)) await expectAccessible(page);
    checked.add(step);
  });
  expect(checked).toContain("Roll the turn");
});

test("passing the phone shows each side its own numbers only, until the end", async ({ page }) => {
  test.slow();
  await choose(page, "Pass the phone");
  await button(page, "Roll and start").click();
  await expectAccessible(page);
  await playOut(page, async (step) => {
    if (step.startsWith("Play the")) {
      for (const side of ["Tartar", "Martyr"]) await expectHidden(page, side);
      return expect(button(page, "Undo")).toBeDisabled();
    }
    const turn = await page.getByRole("heading", { name: /^Round \d+/ }).textContent();
    await expectHidden(
      page,
      turn.includes("Tartar") ? "Martyr" : "Tartar",
      step === "Pass the phone" && /Round [12],/.test(turn),
    );
  });
  for (const side of ["Tartar", "Martyr"]) await expect(sheet(page, side)).toBeVisible();
  expect(await wholeLog(page)).toMatch(/Tartar \d has \d|Martyr \d has \d/);
});

test("a game against the app ends, and its sheet is hidden until then", async ({ page }) => {
  test.slow();
  await choose(page, "Against the app");
  await page.getByRole("radio", { name: "Martyrs" }).check();
  await button(page, "Roll and start").click();
  await button(page, "Let it play").click();
  expect(await wholeLog(page)).toMatch(/Round 1, Tartar turn.*Tartar \d moves to/);
  await button(page, "Edit").click();
  await expectHidden(page, "Tartar", true);
  await button(page, "Play").click();
  await playOut(page, () => expectHidden(page, "Tartar"));
  await expect(sheet(page, "Tartar")).toBeVisible();
});

test("my side only, on a physical board, from the first range to the last announcement", async ({ page }) => {
  await choose(page, "My side only");
  await page.getByRole("checkbox", { name: "On-screen board" }).uncheck();
  await button(page, "Start").click();
  const dialog = page.getByRole("dialog");
  await button(page, "Tartar 1 Choose a target").click();
  await dialog.getByRole("radio", { name: "Martyr 3" }).check();
  await expectAccessible(page);
  await button(dialog, "7").click();
  await expect(page.getByRole("button", { name: /Bow at Martyr 3 needs 8 at 7 hexes 42%/ })).toBeVisible();
  await button(page, "Roll the turn").click();
  await expect(page.getByText(/Tartar 1 shoots at Martyr 3: needs 8, rolls/)).toBeVisible();
  await button(page, "End turn").click();

  for (const _hit of [1, 2]) {
    await button(page, "Tartar 2 is hit").click();
    await button(dialog, "6").click();
  }
  await button(page, "Tally the hits").click();
  await expect(page.locator(".next-act").getByText(/Tartar 2 is converted, with vitality \d+/)).toBeVisible();
  await button(page, "Start my turn").click();
  await button(page, "Repeat last targets and ranges").click();
  await expect(page.getByRole("button", { name: /Bow at Martyr 3/ })).toBeVisible();

  for (const name of [1, 2, 3, 4, 5].map((number) => `Martyr ${number}`).concat("Convert 2")) {
    await button(page, `Correct ${name}`).click();
    await button(dialog, `Mark ${name} dead`).click();
  }
  await expect(ending(page)).toHaveText("The Tartars win");
  await saved(page);
  await expectHidden(page, "Martyr", true);
});
