// Runs the main flow in all three engines. Name one to run it alone.
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { stagesFor } from "./flow.js";
import { onlineStepsFor } from "./online.js";
import { chromium, firefox } from "./puppeteer.js";
import { startServer } from "./server.js";
import { playStage } from "./user.js";
import { webkit } from "./webkit.js";

const engines = { firefox, webkit, chromium };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(engines);
const unknown = chosen.find((name) => !Object.hasOwn(engines, name));
if (unknown) throw new Error(`No engine is called "${unknown}". Choose firefox, webkit or chromium.`);

const dist = process.env.MUSTER_DIST;
const pictures = dist ? `${resolve(dist)}-engines` : "test-results/engines";
await mkdir(pictures, { recursive: true });

async function check(title, work) {
  try {
    await work();
    console.log(`  ok ${title}`);
  } catch (error) {
    console.log(`  FAIL ${title}: ${error.message.split("\n")[0]}`);
    process.exitCode = 1;
  }
}

async function testEngine(name, browser, server) {
  let taken = 0;
  const keep = (picture) => writeFile(`${pictures}/${name}-${String(++taken).padStart(2, "0")}.png`, picture);

  /** Does what the page asks for until the stage ends. Gives its result, or throws its errors. */
  async function play(on, stages, stage, given = null) {
    let request = await on.run(`(${playStage})(${stages}, ...${JSON.stringify([stage, given])})`);
    while (!request.errors) {
      if (request.click) await on.click(...request.click);
      for (const key of request.keys ?? []) await on.press(key);
      if (request.picture && on === browser) await keep(await on.screenshot());
      request = await on.run("carryOn()");
    }
    if (request.errors.length) throw new Error(request.errors.join(" "));
    return request.result;
  }
  const step = (on, stage, given) => play(on, onlineStepsFor, stage, given);

  async function playAtTable(referee, seat) {
    await step(seat, "join", await step(referee, "invite"));
    await step(referee, "giveFigure");
    await step(referee, "seeResult", await step(seat, "strike"));
    await seat.reload();
    await step(seat, "rejoin");
    await referee.reload();
    await step(referee, "resume");
  }

  await browser.open(server.url);
  console.log(`${browser.version}, ${await browser.run("innerWidth")} px wide`);
  await check("install the service worker", () => step(browser, "install"));

  // Only the library has been fetched, so every other screen must come from the worker's archive.
  server.cutOff(true);
  await check("open with no server", async () => {
    await browser.reload();
    await step(browser, "findNoServer");
  });
  for (const stage of Object.keys(stagesFor({})))
    await check(`offline: ${stage}`, async () => {
      await browser.reload();
      await play(browser, stagesFor, stage);
    });
  server.cutOff(false);

  const other = await chromium();
  try {
    await other.open(server.url);
    await browser.reload();
    await check("referee a live table, with Chromium at a seat", () => playAtTable(browser, other));
    await check("take a seat at Chromium's table", () => playAtTable(other, browser));
  } finally {
    await other.quit();
  }
}

for (const name of chosen) {
  const started = Date.now();
  const server = await startServer(resolve(dist || "dist"));
  const browser = await engines[name]();
  try {
    await testEngine(name, browser, server);
  } finally {
    await browser.quit();
    server.close();
  }
  console.log(`  ${Math.round((Date.now() - started) / 1000)} s`);
}
console.log(`Screenshots are in ${pictures}.`);
