import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./support.js";

const gzippedKB = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0) / 1000;

const namedIn = (file, pattern) =>
  [...readFileSync(join(dist, file), "utf8").matchAll(pattern)].map(([, name]) => name);

/** The page names its entry script and preloads all that the entry imports. */
export const librarySize = () => gzippedKB(namedIn("index.html", /(?:src|href)="([^"]+\.js)"/g));

export const precachedSize = () => gzippedKB(namedIn("sw.js", /\burl"?: ?"([^"]+)"/g));
