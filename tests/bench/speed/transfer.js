import { setTimeout as sleep } from "node:timers/promises";
import { openDevice } from "./device.js";
import { button } from "./support.js";

const LIMIT_MS = 180_000;
const SAMPLE_MS = 50;

/** Runs in the page. Times from the next `event` until `selector` holds the text, tapping Import if offered. */
function timeUntil({ event, selector, text, limit }) {
  let [began, bar, confirmed] = [];
  addEventListener(event, () => (began = performance.now()), { once: true, capture: true });
  const finished = () => {
    bar ||= document.querySelector("progress")?.value > 0;
    const offer = !confirmed && document.querySelector(".arrival button.primary");
    if (offer) {
      confirmed = true;
      offer.click();
    }
    return (
      document.querySelector("[role=alert]") || document.querySelector(selector)?.textContent.includes(text)
    );
  };
  window.timed = paintedWhen(finished, limit).then((painted) => ({
    time: painted - began,
    bar,
    said: document.querySelector(`[role=alert], ${selector}`).textContent,
  }));
}

async function timeWork({ page, slowed }, watch, count, begin) {
  await page.evaluate(timeUntil, { ...watch, limit: LIMIT_MS });
  const { said, ...result } = await slowed(async () => {
    await begin();
    return page.evaluate(() => window.timed);
  });
  if (!said.replaceAll(",", "").includes(`${watch.text} ${count} records`))
    throw new Error(`The app said: ${said}`);
  return result;
}

/** Exports the whole library to `file`. */
export async function timeExport(device, count, file) {
  const { page, load } = device;
  await load("./#/backup");
  await button(page, "Export all").waitFor();
  const watch = { event: "click", selector: ".strip .said", text: "Exported" };
  const [download, result] = await Promise.all([
    page.waitForEvent("download", { timeout: LIMIT_MS }),
    timeWork(device, watch, count, () => button(page, "Export all").click()),
  ]);
  await download.saveAs(file);
  return result;
}

/** Imports `file` on an empty device. `peak` is the largest heap seen, with garbage not yet collected. */
export async function timeImport(scratch, count, file) {
  const device = await openDevice(scratch);
  try {
    await device.page.goto("./#/backup");
    const input = device.page.locator("input[type=file]");
    await input.waitFor({ state: "attached" });
    let [peak, running] = [0, true];
    const sample = async () => {
      for (; running; await sleep(SAMPLE_MS)) peak = Math.max(peak, await device.heap());
    };
    const watch = { event: "change", selector: ".arrival [role=status]", text: "Added" };
    const work = timeWork(device, watch, count, () => input.setInputFiles(file));
    const [result] = await Promise.all([work.finally(() => (running = false)), sample()]);
    return { ...result, peak };
  } finally {
    await device.close();
  }
}
