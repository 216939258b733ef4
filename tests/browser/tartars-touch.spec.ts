import { wholeLog } from "./flows/tartars";
import { expect, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";
import { centreOf, doubleTouch, touch, touchPoints } from "./support/touch";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const main = (page) => page.locator(".main-action button");
const pinned = (page) => page.locator(".next-act");
const map = (page) => page.getByRole("application", { name: "Map" });
const mapWidth = async (page) => (await page.locator(".board-drawing").boundingBox()).width;
const key = (page, name) => button(page.getByRole("dialog"), name);

async function choose(page, way, onScreen = true) {
  await page.goto("./#/new/tartars");
  await page.getByRole("button", { name: new RegExp(`^${way}`) }).click();
  if (!onScreen) await page.getByRole("checkbox", { name: "On-screen board" }).uncheck();
}

async function counterAt(page, id) {
  const { x, y, width, height } = await page.locator(`[data-counter=${id}] > g`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The map reaches down to what is pinned under it, and all ten counters are on the screen. */
async function expectBothSides(page, leastHeight) {
  await expect(async () => {
    const pane = await map(page).boundingBox();
    expect(pane.height).toBeGreaterThan(leastHeight);
    expect(pane.y + pane.height).toBeLessThanOrEqual(page.viewportSize().height + 1);
    const counters = await page.locator("[data-counter]").all();
    expect(counters).toHaveLength(10);
    for (const counter of counters) await expect(counter).toBeInViewport({ ratio: 0.8, timeout: 500 });
  }).toPass();
}

test("a turn on the map: both sides show, and each double touch is one act", async ({ page }) => {
  await choose(page, "Open");
  await button(page, "Roll and start").click();
  await expectBothSides(page, 340);

  await page.evaluate(() => {
    window.redrawn = 0;
    const watcher = new MutationObserver(() => window.redrawn++);
    watcher.observe(document.querySelector(".board-drawing"), { attributes: true });
    const all = { attributes: true, childList: true, characterData: true, subtree: true };
    watcher.observe(document.querySelector(".board-drawing > svg"), all);
  });
  const [first, second] = [await counterAt(page, "T1"), await counterAt(page, "T2")];
  const hex = { x: second.x - 20, y: first.y + 130 };
  // The second touch is a hex away, where the next man could go.
  await touchPoints(page, [hex, { x: hex.x + 20, y: hex.y }]);
  await expect(pinned(page)).toContainText("Move Tartar 2");
  await expect(page.locator(".strip")).toContainText(/Tartar 1 to \d{4}/);
  expect(await page.evaluate(() => window.redrawn)).toBe(0);

  await doubleTouch(button(page, "End move"));
  await expect(main(page)).toHaveText("Roll the turn");
  await touchPoints(page, [await counterAt(page, "T1")]);
  await touchPoints(page, [await counterAt(page, "M2")]);
  await expect(pinned(page)).toContainText(/Tartar 1 shoots at Martyr 2 needs 9 at 1\d hexes · 28%/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await touch(button(page, "Hold back"));
  await doubleTouch(button(page, "Skip attacks"));
  await doubleTouch(button(page, "End turn"));
  await expect(pinned(page)).toContainText("Move Martyr 1");
  await expectBothSides(page, 340);

  await page.setViewportSize({ width: 640, height: 360 });
  await expectBothSides(page, 250);
  await page.setViewportSize({ width: 820, height: 1100 });
  await expectBothSides(page, 750);
  await touch(button(page, "Move all for me"));
  await doubleTouch(button(page, "Roll the turn"));
  await expect(main(page)).toHaveText("End turn");
});

test("the map pans, pinches and zooms without a move, and hexes are read out and copied", async ({
  page,
}) => {
  await choose(page, "My side only");
  await button(page, "Start").click();
  await expectBothSides(page, 300);
  const whole = await mapWidth(page);
  await doubleTouch(button(page, "Zoom in"));
  expect((await mapWidth(page)) / whole).toBeCloseTo(1.35 ** 2, 1);

  const { x, y } = await centreOf(map(page));
  const devtools = await page.context().newCDPSession(page);
  async function drag(fingers) {
    const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", fingers(0));
    for (let step = 1; step <= 5; step++) await send("touchMove", fingers(step * 10));
    await send("touchEnd", []);
  }
  const zoomed = await mapWidth(page);
  await drag((far) => [-1, 1].map((way, id) => ({ id, x: x + way * (40 + far), y })));
  await expect.poll(() => mapWidth(page)).toBeGreaterThan(1.5 * zoomed);
  const top = () => map(page).evaluate((pane) => pane.scrollTop);
  const before = await top();
  await drag((far) => [{ x, y: y + far }]);
  await expect.poll(top).toBeLessThan(before - 20);
  await expect(pinned(page)).toContainText("Move Tartar 1");

  await button(page, "Move all for me").click();
  await expect(pinned(page)).toContainText(/Read out( T\d \d{4}){5}/);
  await button(page, "Roll the turn").click();
  await button(page, "End turn").click();
  await expectBothSides(page, 300);
  const martyr = await counterAt(page, "M3");
  const hex = { x: martyr.x, y: martyr.y - 70 };
  await touchPoints(page, [hex]);
  await expect(page.locator(".tm-numbers")).toBeVisible();
  await expect(pinned(page)).toContainText("Move Martyr 1");
  await touchPoints(page, [hex]);
  await expect(pinned(page)).toContainText("Move Martyr 2");
  await expectBothSides(page, 300);
});

test("announcements take one act for a double touch, and last turn's ranges outlast a reload", async ({
  page,
}) => {
  await choose(page, "My side only", false);
  await button(page, "My dice").click();
  await button(page, "Start").click();
  await key(page, "Roll for me").click();
  for (const number of [1, 2]) {
    await button(page, `Tartar ${number} Choose a target`).click();
    await page.getByRole("radio", { name: `Martyr ${number}` }).check();
    await key(page, "12").click();
  }
  await button(page, "Roll the turn").click();
  for (const total of ["10", "3", "10", "3"]) await touch(key(page, total));
  await doubleTouch(button(page, "Mark Martyr 1 dead"));
  await expect(button(page, "Mark Martyr 1 dead")).toHaveCount(0);
  await expect(button(page, "Mark Martyr 2 dead")).toBeVisible();
  await doubleTouch(button(page, "End turn"));

  await touch(button(page, "Tartar 2 is hit"));
  await doubleTouch(key(page, "1"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".tm-recap > li")).toHaveText(["Tartar 2 loses 1 resistance."]);
  await doubleTouch(button(page, "Tally the hits"));
  await touch(button(page, "Start my turn"));

  await saved(page);
  await page.getByRole("link", { name: /^How to play/ }).click();
  await button(page, "Back").click();
  await expect(button(page, "Repeat last targets and ranges")).toBeVisible();
  await page.reload();
  await touch(button(page, "Repeat last targets and ranges"));
  await expect(pinned(page)).toContainText("Tartar 2 shoots at Martyr 2 needs 9 at 12 hexes");
  expect(await wholeLog(page)).toMatch(/Round 2, Tartar turn.*Round 1, Martyr turn.*Round 1, Tartar turn/);
});

for (const [way, throws] of [
  ["Open", 15],
  ["Pass the phone", 10],
])
  test(`${way}: all but the last set-up throw outlast a tap outside and a restart`, async ({ page }) => {
    const curtained = way !== "Open";
    await choose(page, way);
    await button(page, "My dice").click();
    await button(page, "Roll and start").click();
    if (curtained) for (const name of ["Play the Tartars", "Roll all"]) await button(page, name).click();
    const eleven = await centreOf(key(page, "11"));
    await touchPoints(page, [eleven]);
    await touchPoints(page, Array(throws - 2).fill(await centreOf(key(page, "11"))), 400);
    const last = page.getByRole("heading", { name: curtained ? "Tartar 5 resistance" : "Martyr 5 vitality" });
    await touchPoints(page, [{ x: 180, y: 20 }]);
    await expect(last).toBeVisible();
    await page.reload();
    if (curtained) {
      await expect(button(page, "Play the Tartars")).toBeVisible();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await touch(button(page, "Play the Tartars"));
    }
    await expect(last).toBeVisible();
    await touch(key(page, "4"));
    if (curtained) {
      await expect(page.getByLabel("Tartar 5 vitality")).toHaveValue("11");
      await expect(page.getByLabel("Tartar 5 resistance")).toHaveValue("4");
    } else {
      await expect(page.getByRole("button", { name: /11 of 11$/ })).toHaveCount(14);
      await expect(button(page, "Martyr 5 vitality 4 of 4")).toBeAttached();
    }
    await expect(page.locator(".strip .dice")).toHaveCount(0);
  });

test("Zoom in keeps the selected man in view", async ({ page }) => {
  await choose(page, "Open");
  await button(page, "Roll and start").click();
  await expect(pinned(page)).toContainText("Move Tartar 1");
  for (let taps = 0; taps < 7; taps++) await button(page, "Zoom in").click();
  await expect(page.locator("[data-counter=T1]")).toBeInViewport({ ratio: 1 });
});
