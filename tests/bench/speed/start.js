import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { median, repeat } from "./support.js";

/** Builds the floor, with the same kind of service worker as the app's, and returns its folder. */
export async function buildFloor(scratch) {
  const outDir = join(scratch, "floor");
  const workbox = { clientsClaim: true, inlineWorkboxRuntime: true, ignoreURLParametersMatching: [/./] };
  await build({
    configFile: false,
    logLevel: "error",
    root: fileURLToPath(new URL("floor", import.meta.url)),
    base: "./",
    build: { outDir, modulePreload: { polyfill: false } },
    plugins: [VitePWA({ injectRegister: false, manifest: false, workbox })],
  });
  return outDir;
}

async function timeStart({ page, slowed }, until = "start") {
  await page.goto("about:blank");
  const time = await slowed(async () => {
    await page.goto(`./?${until}`, { waitUntil: "commit" });
    return page.evaluate(() => window.listed);
  });
  await page.goto("about:blank");
  return time;
}

/** The two take turns, so that a busy moment slows both. The first turn is a warm-up. */
export async function compareStarts(app, floor, times, until) {
  const [, ...pairs] = await repeat(times + 1, async () => [
    await timeStart(app, until),
    await timeStart(floor),
  ]);
  return { value: median(pairs.map(([time]) => time)), base: median(pairs.map(([, time]) => time)) };
}

export async function libraryHeap({ page, load, collectGarbage, heap }) {
  await load("./?start");
  await page.evaluate(() => window.listed);
  await collectGarbage();
  return heap();
}
