import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { compress } from "lzma1";
import type { Plugin } from "vite";
import type { Release } from "../../service-worker/release.ts";
import { separate } from "../../service-worker/streams.ts";
import { filesIn, firstVisitFiles, isArchive, namedByPage, packedFiles, WORKER } from "./files.ts";

const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css" };

function typeOf(file: string) {
  const type = TYPES[extname(file)];
  if (!type) throw new Error(`${file} has no content type. Add one in scripts/build/archive.ts.`);
  return type;
}

const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest();
const shortHash = (bytes: Uint8Array) => digest(bytes).toString("hex", 0, 6);

/** Writes a build's archive, in place of any earlier one, and describes the build in the worker's first line. */
export function writeArchive(dist: string, effort = 9) {
  const read = (file: string) => readFileSync(join(dist, file));
  const hashed = (path: string) => ({ path, integrity: `sha256-${digest(read(path)).toString("base64")}` });
  for (const file of filesIn(dist).filter(isArchive)) rmSync(join(dist, file));

  const packed = packedFiles(dist);
  const bytes = compress(Buffer.from(separate(packed.map(read).join(""))), effort);
  const archive = `assets/app-${shortHash(bytes)}.lzma`;
  writeFileSync(join(dist, archive), bytes);

  const files = filesIn(dist).filter((file) => file !== WORKER);
  const release: Release = {
    version: shortHash(Buffer.concat(files.flatMap((file) => [Buffer.from(file), digest(read(file))]))),
    named: namedByPage(dist),
    loose: firstVisitFiles(dist)
      .filter((file) => file !== WORKER && file !== archive)
      .map((path) => (path.startsWith("assets/") ? hashed(path) : { path })),
    archive: hashed(archive),
    packed: packed.map((file) => [file, typeOf(file), read(file).length]),
  };
  const code = String(read(WORKER)).replace(/^const RELEASE=.*\n/, "");
  writeFileSync(join(dist, WORKER), `const RELEASE=${JSON.stringify(release)};\n${code}`);
}

/** Files compress far better together than one by one, so the service worker fetches most of the app as one. */
export function appArchive(): Plugin {
  let dist: string | undefined;
  return {
    name: "muster:archive",
    apply: "build",
    enforce: "post",
    writeBundle({ dir = "" }) {
      dist = resolve(dir);
    },
    // The service worker is written in closeBundle, so this comes after that.
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        if (dist) writeArchive(dist);
      },
    },
  };
}

/** lzma1 makes its encoder even to decompress, and the encoder would be half of the service worker. */
export const withoutEncoder = (): Plugin => ({
  name: "muster:no-encoder",
  transform: { filter: { id: /\/lzma1\/lib\/encoder\.js$/ }, handler: () => "export class Encoder {}" },
});
