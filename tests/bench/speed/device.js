import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "../../../scripts/chromium.js";
import { dist, serveWorker, startServer } from "./support.js";

const SLOWDOWN = 4;
const TOUCH_MS = 80;

/** Runs in the page. Resolves to the time at which the first frame that passes the test has been painted. */
export function addPaintClock() {
  window.paintedWhen = (test, limitMs = 20_000) =>
    new Promise((resolve, reject) => {
      const limit = setTimeout(() => reject(new Error("The result never appeared.")), limitMs);
      const watcher = new MutationObserver(() => {
        if (!test()) return;
        watcher.disconnect();
        clearTimeout(limit);
        // An urgent task posted from a frame's callback runs straight after that frame's layout and paint.
        const clock = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
        requestAnimationFrame(() => resolve(clock()));
      });
      watcher.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  if (location.search === "?start")
    window.listed = paintedWhen(() => document.querySelector('li a[href*="#/record/"]'));
  if (location.search === "?controls")
    window.listed = paintedWhen(() => document.querySelector("footer .primary"));
}

/** A phone-sized browser with a new profile on disk. It stores the build, and then its server stops. */
export async function openDevice(scratch, folder = dist) {
  const server = await startServer();
  server.deploy(folder);
  serveWorker(server.url);
  let context;
  try {
    context = await chromium.launchPersistentContext(await mkdtemp(join(scratch, "profile-")), {
      ...chromiumOptions(await ensureChromium()),
      baseURL: server.url,
      viewport: { width: 360, height: 760 },
      hasTouch: true,
    });
    context.setDefaultTimeout(20_000);
    await context.addInitScript(addPaintClock);
    const [page] = context.pages();
    await page.goto("./");
    await page.evaluate(() => navigator.serviceWorker.register("sw.js").then(() => {}));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const devtools = await context.newCDPSession(page);
    const slow = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
    return {
      page,
      close: () => context.close(),
      /** A full load, which a change of hash alone would not be. */
      async load(address) {
        await page.goto("about:blank");
        await page.goto(address);
      },
      /** A finger rests on the glass for a moment, which Playwright's own tap leaves out. */
      async tap(point) {
        await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
        await sleep(TOUCH_MS);
        await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      },
      /** Only timed work is slowed: a throttled page keeps a core busy even when idle. */
      async slowed(work) {
        await slow(SLOWDOWN);
        try {
          return await work();
        } finally {
          await slow(1);
        }
      },
      collectGarbage: () => devtools.send("HeapProfiler.collectGarbage"),
      heap: async () => (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6,
    };
  } catch (error) {
    await context?.close();
    throw error;
  } finally {
    await server.stop();
  }
}
