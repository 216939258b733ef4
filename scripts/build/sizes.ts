import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn, firstVisitFiles, isArchive, libraryAssets } from "./files.ts";

/** Gzipped bytes. `screen` is the script that any one screen may add to the library's. */
export const BUDGETS = { library: 40_000, screen: 80_000, firstVisit: 450_000 };

export const gzippedSize = (dist: string, files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);

export const librarySize = (dist: string) =>
  gzippedSize(
    dist,
    libraryAssets(dist).filter((file) => file.endsWith(".js")),
  );

export const firstVisitSize = (dist: string) => gzippedSize(dist, firstVisitFiles(dist));

/** The whole app, as a browser with no service worker would fetch it if every screen were opened. */
export const looseSize = (dist: string) =>
  gzippedSize(
    dist,
    filesIn(dist).filter((file) => !isArchive(file)),
  );
