// Runs the main flow in the engines that Playwright does not drive. Name one to run it alone.
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { serveFiles } from "../../bin/files.js";
import { firefox } from "./firefox.js";
import { runStage } from "./flow.js";
import { webkit } from "./webkit.js";

const engines = { firefox, webkit };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(engines);
const unknown = chosen.find((name) => !Object.hasOwn(engines, name));
if (unknown) throw new Error(`No engine is called "${unknown}". Choose firefox or webkit.`);

const dist = process.env.MUSTER_DIST;
const pictures = dist ? `${resolve(dist)}-engines` : "test-results/engines";
await mkdir(pictures, { recursive: true });
const server = createServer(serveFiles(resolve(dist || "dist")));
await once(server.listen(0, "127.0.0.1").unref(), "listening");

for (const name of chosen) {
  const browser = await engines[name]();
  try {
    await browser.open(`http://127.0.0.1:${server.address().port}/`);
    console.log(`${browser.version}, ${await browser.run(() => innerWidth, "")} px wide`);
    for (const [index, stage] of (await browser.run(runStage, "")).entries()) {
      if (index) await browser.reload();
      const errors = await browser.run(runStage, stage);
      await writeFile(`${pictures}/${name}-${index + 1}.png`, await browser.screenshot());
      console.log(`  ${errors.length ? "FAIL" : "ok"} ${stage}`, ...errors);
      if (errors.length) process.exitCode = 1;
    }
  } finally {
    await browser.quit();
  }
}
console.log(`Screenshots are in ${pictures}.`);
