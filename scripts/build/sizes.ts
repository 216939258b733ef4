import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** Gzipped bytes. `screen` is the script that any one screen may add to the library's. */
export const BUDGETS = { library: 40_000, screen: 80_000, firstVisit: 450_000 };

export const gzippedSize = (dist: string, files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);

/** The library shows its list with these alone: the page's entry script, and the imports that the page preloads. */
export function libraryScripts(dist: string) {
  const page = readFileSync(join(dist, "index.html"), "utf8");
  return [...page.matchAll(/(?:src|href)="\.?\/([^"]+\.js)"/g)].map(([, file = ""]) => file);
}

/** Workbox comes after the list has shown, but the library is still what loads it. */
export function librarySize(dist: string) {
  const workbox = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\bworker-.*\.js$/.test(name),
  );
  return gzippedSize(dist, [...libraryScripts(dist), ...workbox]);
}

/** A first visit fetches the service worker, which stores every other file of the build. */
export function firstVisitSize(dist: string) {
  const names = readdirSync(dist, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(dist, name)).isFile());
  return gzippedSize(dist, files);
}
