import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

export const WORKER = "sw.js";

export const isArchive = (file: string) => /^assets\/app-\w+\.lzma$/.test(file);

/** Every file of a build, as its address has it. */
export const filesIn = (dist: string) =>
  readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();

/** The library shows its list with these alone: the scripts and styles that the page names. */
export function namedByPage(dist: string) {
  const page = readFileSync(join(dist, "index.html"), "utf8");
  return [...page.matchAll(/(?:src|href)="\.?\/(assets\/[^"]+)"/g)].map(([, file = ""]) => file);
}

/** Workbox comes after the list has shown, but the library is still what loads it. */
export const libraryAssets = (dist: string) => [
  ...namedByPage(dist),
  ...filesIn(dist).filter((file) => /^assets\/worker-.*\.js$/.test(file)),
];

/** What the archive holds: every asset that the library does not itself fetch. */
export function packedFiles(dist: string) {
  const library = libraryAssets(dist);
  return filesIn(dist).filter(
    (file) => file.startsWith("assets/") && !isArchive(file) && !library.includes(file),
  );
}

/** What the page and the service worker fetch between them on a first visit. */
export function firstVisitFiles(dist: string) {
  const files = filesIn(dist);
  const packed = files.some(isArchive) ? packedFiles(dist) : [];
  return files.filter((file) => !packed.includes(file));
}
