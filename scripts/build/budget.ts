import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, ResolvedConfig, Rolldown } from "vite";

const BUDGETS = { library: 40_000, precache: 450_000 };

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** The entry and all it imports statically. Code behind `import()` must wait for a screen that needs it. */
function startupFiles(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const files = new Set(chunks.filter((chunk) => chunk.isEntry).map((chunk) => chunk.fileName));
  for (const name of files) {
    const chunk = bundle[name];
    if (chunk?.type === "chunk") for (const imported of chunk.imports) files.add(imported);
  }
  return [...files];
}

/** Fails the build when the library screen's JavaScript or the precached files are over budget, and prints the sizes. */
export function sizeBudget(limits = BUDGETS): Plugin {
  let config: ResolvedConfig;
  let library: number | undefined;
  const folder = () => resolve(config.root, config.build.outDir);
  const gzipped = (files: string[]) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder(), file))).length, 0);

  return {
    name: "muster:budget",
    apply: "build",
    enforce: "post",
    configResolved(resolved) {
      config = resolved;
    },
    writeBundle(_options, bundle) {
      library = gzipped(startupFiles(bundle));
    },
    // The service worker is written in closeBundle, so this runs after it.
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        if (library === undefined) return;
        const worker = readFileSync(join(folder(), "sw.js"), "utf8");
        const precached = [...worker.matchAll(/\burl"?: ?"([^"]+)"/g)].map(([, url = ""]) => url);
        const precache = gzipped(precached);
        config.logger.info(
          `Library screen: ${kB(library)} of gzipped JavaScript (budget ${kB(limits.library)})`,
        );
        config.logger.info(`Precached: ${kB(precache)} gzipped (budget ${kB(limits.precache)})`);
        if (library > limits.library)
          throw new Error(
            `The library screen loads ${library} bytes of gzipped JavaScript, over its budget of ${limits.library}. ` +
              "Load the code it does not need with import().",
          );
        if (precache > limits.precache)
          throw new Error(
            `The precached files are ${precache} bytes gzipped, over their budget of ${limits.precache}.`,
          );
      },
    },
  };
}
