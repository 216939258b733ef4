// Runs the main flow in all three engines. Name one to run it alone.
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { serveFiles } from "../../bin/files.js";
import { stagesFor } from "./flow.js";
import { chromium, firefox } from "./puppeteer.js";
import { playStage } from "./user.js";
import { webkit } from "./webkit.js";

const engines = { firefox, webkit, chromium };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(engines);
const unknown = chosen.find((name) => !Object.hasOwn(engines, name));
if (unknown) throw new Error(`No engine is called "${unknown}". Choose firefox, webkit or chromium.`);

const dist = process.env.MUSTER_DIST;
const pictures = dist ? `${resolve(dist)}-engines` : "test-results/engines";
await mkdir(pictures, { recursive: true });
const server = createServer(serveFiles(resolve(dist || "dist")));
await once(server.listen(0, "127.0.0.1").unref(), "listening");

/** Does what the page asks for until the stage ends, and returns its errors. */
async function play(browser, stage, keep) {
  let request = await browser.run(`(${playStage})(${stagesFor}, ${JSON.stringify(stage)})`);
  while (!request.errors) {
    if (request.click) await browser.click(...request.click);
    for (const key of request.keys ?? []) await browser.press(key);
    if (request.picture) await keep(await browser.screenshot());
    request = await browser.run("carryOn()");
  }
  return request.errors;
}

for (const name of chosen) {
  const browser = await engines[name]();
  try {
    await browser.open(`http://127.0.0.1:${server.address().port}/`);
    console.log(`${browser.version}, ${await browser.run("innerWidth")} px wide`);
    let taken = 0;
    const keep = (picture) =>
      writeFile(`${pictures}/${name}-${String(++taken).padStart(2, "0")}.png`, picture);
    for (const [index, stage] of Object.keys(stagesFor({})).entries()) {
      if (index) await browser.reload();
      const errors = await play(browser, stage, keep);
      console.log(`  ${errors.length ? "FAIL" : "ok"} ${stage}`, ...errors);
      if (errors.length) process.exitCode = 1;
    }
  } finally {
    await browser.quit();
  }
}
console.log(`Screenshots are in ${pictures}.`);
