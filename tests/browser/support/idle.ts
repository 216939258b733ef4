import { expect } from "@playwright/test";

/** An init script that keeps, in `window.underWay`, the page's timers and database work that have not ended. */
export function trackWork() {
  const underWay = new Set();
  window.underWay = underWay;
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (run, delay = 0, ...rest) => {
    const timer = setTimeout(
      (...args) => {
        underWay.delete(timer);
        run(...args);
      },
      delay,
      ...rest,
    );
    // A longer timer is housekeeping, such as letting go of a downloaded file.
    if (delay < 5000) underWay.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    underWay.delete(timer);
    clearTimeout(timer);
  };
  for (const [prototype, method, endings] of [
    [IDBFactory.prototype, "open", ["success", "error"]],
    [IDBDatabase.prototype, "transaction", ["complete", "abort"]],
  ]) {
    const start = prototype[method];
    prototype[method] = function (...args) {
      const work = start.apply(this, args);
      underWay.add(work);
      for (const ending of endings) work.addEventListener(ending, () => underWay.delete(work));
      return work;
    };
  }
}

/** Waits until the library is drawn and has done all that it put off, so that what is absent will stay absent. */
export async function libraryIdle(page) {
  await expect(page.getByRole("heading", { name: "Muster", exact: true })).toBeVisible();
  await page.evaluate(async () => {
    // One piece of work can start the next through a redraw, so a single calm frame is not enough.
    for (let calm = 0; calm < 3; calm = window.underWay.size ? 0 : calm + 1)
      await new Promise(requestAnimationFrame);
  });
}
