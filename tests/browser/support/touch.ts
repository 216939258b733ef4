import type { Locator, Page } from "@playwright/test";

type Point = { x: number; y: number };

export async function centreOf(target: Locator): Promise<Point> {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const PRESS_MS = 40;
/** Each page's touches carry their own times, so a slow machine cannot stretch a gap. */
const clocks = new WeakMap<Page, number>();

/** Real touches at these points, `gapMs` from one lifting to the next coming down. The test needs `hasTouch`. */
export async function touchPoints(page: Page, points: Point[], gapMs = 150) {
  const devtools = await page.context().newCDPSession(page);
  let time = Math.max(Date.now(), (clocks.get(page) ?? 0) + 1000);
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  for (const point of points) {
    await send("touchStart", [point]);
    time += PRESS_MS;
    await send("touchEnd", []);
    time += gapMs;
    // What the touch brought about is drawn before the next one lands.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 60))));
  }
  clocks.set(page, time);
  await devtools.detach();
}

/** One real touch, well after any other. */
export const touch = async (target: Locator) => touchPoints(target.page(), [await centreOf(target)]);

/** Two real touches on one spot, whatever the first puts there. */
export async function doubleTouch(target: Locator, gapMs = 150) {
  const point = await centreOf(target);
  await touchPoints(target.page(), [point, point], gapMs);
}
