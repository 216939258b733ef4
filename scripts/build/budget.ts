import { relative, resolve } from "node:path";
import { normalizePath, type Plugin, type ResolvedConfig } from "vite";
import { namedByPage } from "./files.ts";
import { screensOf } from "./screens.ts";
import { BUDGETS, firstVisitSize, gzippedSize, librarySize, looseSize } from "./sizes.ts";

type Screens = ReturnType<typeof screensOf>;

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

function measure({ root, build }: ResolvedConfig, screens: Screens) {
  const dist = resolve(root, build.outDir);
  const library = namedByPage(dist);
  const added = screens.map(({ id, files }) => ({
    name: `Script for ${normalizePath(relative(root, id))}, beyond the library's`,
    size: gzippedSize(
      dist,
      files.filter((file) => !library.includes(file)),
    ),
    budget: BUDGETS.screen,
  }));
  return [
    { name: "Script for the library", size: librarySize(dist), budget: BUDGETS.library },
    // The largest screen, and any other that is over budget.
    ...added.sort((a, b) => b.size - a.size).filter(({ size, budget }, at) => at === 0 || size > budget),
    { name: "All that a first visit fetches", size: firstVisitSize(dist), budget: BUDGETS.firstVisit },
  ];
}

/** Prints the build's sizes, and fails the build if one is over its budget. */
export function sizeBudget(): Plugin {
  let config: ResolvedConfig;
  let screens: Screens | undefined;
  return {
    name: "muster:budget",
    apply: "build",
    enforce: "post",
    configResolved(resolved) {
      config = resolved;
    },
    writeBundle(_options, bundle) {
      screens = screensOf(this, bundle);
    },
    // The service worker and the archive are written in closeBundle, so the sizes are taken after that.
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        if (!screens) return;
        const sizes = measure(config, screens);
        for (const { name, size, budget } of sizes)
          config.logger.info(`${name}: ${kB(size)} gzipped (budget ${kB(budget)})`);
        const loose = looseSize(resolve(config.root, config.build.outDir));
        config.logger.info(`All files but the archive, one by one: ${kB(loose)} gzipped`);
        const faults = sizes
          .filter(({ size, budget }) => size > budget)
          .map(({ name, size, budget }) => `${name} is ${size} bytes gzipped, over its budget of ${budget}.`);
        if (faults.length) throw new Error(faults.join("\n"));
      },
    },
  };
}
