import { gzipSync } from "node:zlib";
import { minifySync, normalizePath, type Plugin, type Rolldown } from "vite";
import { joinPacks, type Pack, sizeOf, withImports } from "./packing.ts";
import { screensAmong } from "./screens.ts";

/** The QR library is large, and the other two come with the library, which must stay quick. */
const APART = /\/(transfer\/qr|device\/worker|library\/dialogs)\.tsx?$/;

/** Estimated gzipped bytes that a screen may load without needing them. A sheet is what a player waits for. */
const SPARE = { sheet: 3000, other: 40_000 };
/** A screen is filled no further than this, which leaves room in its budget for what the estimates leave out. */
const FULL = 64_000;
/** Past this, a screen would break its budget, so the packs that it only partly needs are divided. */
const OVERFULL = 66_000;

/** Packages count as nothing, since little of their code survives tree-shaking. */
function estimatedSize(modules: Rolldown.ModuleInfo[]) {
  const own = modules.filter(({ id }) => !id.includes("node_modules"));
  const minified = own.map(
    ({ code }) => minifySync("module.js", (code ?? "").replace(/^import [^;]*;/gm, "")).code,
  );
  return gzipSync(minified.join("")).length;
}

function spareFor({ id, exports }: Rolldown.ModuleInfo, size: number) {
  if (APART.test(normalizePath(id))) return 0;
  return Math.max(0, Math.min(exports.includes("kind") ? SPARE.sheet : SPARE.other, FULL - size));
}

const isFrame = ({ exports }: Rolldown.ModuleInfo) => exports.includes("RecordScreen");
const isSheet = ({ id, exports }: Rolldown.ModuleInfo) =>
  placeOf(id).layer === "games" && exports.includes("kind");

function placeOf(id: string) {
  const [, layer, folder] = /.*\/src\/([\w-]+)\/(?:([\w-]+)\/)?/.exec(normalizePath(id)) ?? [];
  return id.includes("node_modules") ? {} : { layer, folder };
}

function gameOf(id: string) {
  const { layer, folder } = placeOf(id);
  return layer === "games" || layer === "rules" ? folder : undefined;
}

/** The pack that a module starts in, given the screens that need it. */
function firstPackOf(id: string, users: Rolldown.ModuleInfo[], sheetFolders: string[]) {
  const { layer, folder } = placeOf(id);
  const sheets = users.filter(isSheet).map((sheet) => sheet.id);
  // A part that one sheet loads on demand must not bring another sheet with it.
  const homes = sheetFolders.filter((home) => users.some((screen) => screen.id.startsWith(home)));
  // Rules pages and readers of text need the controls and the dice, but no record.
  const basic = !layer || layer === "rules" || layer === "ui";
  if (users.some(isFrame)) return basic ? "common" : "record";
  if (sheets.length && folder && (layer === "games" || layer === "rules"))
    return `${layer} ${users.length > 1 ? "shared by" : "of"} ${sheets} in ${homes}`;
  if (sheets.length) return `${basic} ${sheets}`;
  if (layer === "features") return `feature ${folder}`;
  if (layer === "transfer") return layer;
  return users.map((screen) => screen.id).join();
}

/** The chunk for each module. One that has none gets the bundler's choice. */
function planChunks(modules: Rolldown.ModuleInfo[]) {
  const importsOf = new Map(modules.map(({ id, importedIds }) => [id, importedIds]));
  function reachedFrom(ids: string[]) {
    // A set's loop also visits what is added to the set meanwhile.
    const reached = new Set(ids);
    for (const id of reached) for (const next of importsOf.get(id) ?? []) reached.add(next);
    return reached;
  }
  // The library takes what it uses of these. The rest it reaches only through index files, and most is the frame's.
  const atStart = reachedFrom(modules.filter(({ isEntry }) => isEntry).map(({ id }) => id));
  const screens = screensAmong(modules).map(({ screen, ids }) => ({ screen, needs: reachedFrom(ids) }));

  const sheetFolders = modules.filter(isSheet).map(({ id }) => id.replace(/[^/]+$/, ""));
  const plan = new Map<string, string>();
  const usersOf = ({ id }: Rolldown.ModuleInfo) =>
    screens.filter(({ needs }) => needs.has(id)).map(({ screen }) => screen);
  const scripts = modules.filter(({ id }) => !id.endsWith(".css"));
  for (const module of scripts.filter(({ id }) => atStart.has(id)))
    plan.set(module.id, usersOf(module).some(isFrame) ? "base" : "leftovers");
  const packed = scripts.filter(
    (module) => !atStart.has(module.id) && !usersOf(module).every(({ id }) => APART.test(normalizePath(id))),
  );

  /** The `tight` screens get nothing that they do not need. */
  function firstPacks(tight: Rolldown.ModuleInfo[]) {
    const packs = new Map<string, Pack>();
    const packOf = new Map<string, Pack>();
    for (const module of packed) {
      const users = usersOf(module);
      const key = firstPackOf(module.id, users, sheetFolders) + tight.map((screen) => users.includes(screen));
      const pack = packs.get(key) ?? { ids: [], size: 0, imports: new Set(), game: gameOf(module.id) };
      pack.ids.push(module.id);
      packs.set(key, pack);
      packOf.set(module.id, pack);
    }
    const packsOf = (ids: Iterable<string>) => [...ids].flatMap((id) => packOf.get(id) ?? []);
    for (const pack of packs.values()) {
      const own = modules.filter(({ id }) => packOf.get(id) === pack);
      pack.size = estimatedSize(own);
      pack.imports = new Set(packsOf(own.flatMap(({ importedIds }) => importedIds)));
    }

    const loads = screens.map(({ screen, needs }) => {
      const needed = withImports(packsOf(needs));
      return { screen, packs: needed, spare: spareFor(screen, sizeOf(needed)) };
    });
    return { packs, loads };
  }

  const overfull = firstPacks([]).loads.filter(({ packs }) => sizeOf(packs) > OVERFULL);
  const { packs, loads } = firstPacks(overfull.map(({ screen }) => screen));
  for (const [at, { ids }] of joinPacks(packs.values(), loads).entries())
    for (const id of ids) plan.set(id, `pack-${at}`);
  return plan;
}

/** Small files gzip badly, and each repeats its imports, so the build makes as few as the screens have room for. */
export function fewChunks(): Plugin {
  let plan = new Map<string, string>();
  return {
    name: "muster:chunks",
    apply: "build",
    buildEnd(error) {
      if (error) return;
      // Sorted, so that the same source always gives the same chunks.
      plan = planChunks([...this.getModuleIds()].sort().flatMap((id) => this.getModuleInfo(id) ?? []));
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          { name: "library", tags: ["$initial"], priority: 1 },
          { name: "screens", test: /\.css$/ },
          { name: (id) => plan.get(id) ?? null, debugName: "planned" },
        ],
      },
    }),
  };
}

/** A file's name is repeated in every import of it. The library's budget finds the worker's chunk by its name. */
export const fileNames: Rolldown.OutputOptions = {
  entryFileNames: "assets/[hash:7].js",
  chunkFileNames: ({ name }) => `assets/${name === "worker" ? "worker-" : ""}[hash:7].js`,
};

/** Chunks that import each other can run in the wrong order, which would show only as a screen that fails to open. */
export const noChunkCycles = (): Plugin => ({
  name: "muster:chunk-cycles",
  generateBundle(_options, bundle) {
    const importsOf = (name: string) => (bundle[name]?.type === "chunk" ? bundle[name].imports : []);
    const lastModuleOf = (name: string) =>
      bundle[name]?.type === "chunk" ? bundle[name].moduleIds.at(-1) : name;
    const cyclic = Object.keys(bundle).filter((name) => {
      const reached = new Set(importsOf(name));
      for (const each of reached) for (const next of importsOf(each)) reached.add(next);
      return reached.has(name);
    });
    if (cyclic.length)
      this.error(
        `The chunks of ${cyclic.map(lastModuleOf).join(" and ")} import each other. See scripts/build/chunks.ts.`,
      );
  },
});
