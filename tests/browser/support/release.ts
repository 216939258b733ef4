import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Page, test } from "@playwright/test";
import { writeArchive } from "../../../scripts/build/archive";
import { type AppServer, dist } from "./server";

let releases = 0;

const rewrite = (file: string, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/**
 * Serves a later version of the app, with `changeScript` applied to each script, and has the page look for it.
 * `spoil` may damage the finished folder.
 */
export async function release(
  server: AppServer,
  page: Page,
  changeScript = (code: string) => code,
  spoil = (_folder: string) => {},
) {
  const name = `release-${++releases}`;
  const folder = test.info().outputPath(name);
  cpSync(dist, folder, { recursive: true });
  appendFileSync(join(folder, "index.html"), '<meta name="next-version" />');
  // Scripts get new names, as a real build's do, so an old tab can no longer fetch its own.
  const assets = join(folder, "assets");
  const scripts = readdirSync(assets).filter((each) => each.endsWith(".js"));
  const renamed = (text: string) =>
    scripts.reduce((latest, file) => latest.replaceAll(file, file.replace(/\.js$/, `-${name}.js`)), text);
  for (const file of scripts) {
    rewrite(join(assets, file), (code) => renamed(changeScript(code)));
    renameSync(join(assets, file), join(assets, renamed(file)));
  }
  rewrite(join(folder, "index.html"), renamed);
  writeArchive(folder, 1);
  spoil(folder);
  server.deploy(folder);
  // Coming back to the app makes it look for an update.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Found only in a tab that runs the later version. */
export const releaseMark = (tab: Page) => tab.locator("meta[name=next-version]");
