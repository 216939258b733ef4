import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Page, test } from "@playwright/test";
import { type AppServer, dist } from "./server";

let releases = 0;

const rewrite = (file: string, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/** Serves a later version of the app, with `changeScript` applied to each script, and has the page look for it. */
export async function release(server: AppServer, page: Page, changeScript = (code: string) => code) {
  const name = `release-${++releases}`;
  const folder = test.info().outputPath(name);
  cpSync(dist, folder, { recursive: true });
  appendFileSync(join(folder, "index.html"), '<meta name="next-version" />');
  for (const file of readdirSync(join(folder, "assets")))
    if (file.endsWith(".js")) rewrite(join(folder, "assets", file), changeScript);
  rewrite(join(folder, "sw.js"), (worker) => worker.replace(/revision:(null|"\w+")/g, `revision:"${name}"`));
  server.deploy(folder);
  // The scripts keep their names, which a real build's would not.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  // Coming back to the app makes it look for an update.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Found only in a tab that runs the later version. */
export const releaseMark = (tab: Page) => tab.locator("meta[name=next-version]");
