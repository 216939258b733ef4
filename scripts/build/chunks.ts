import { gzipSync } from "node:zlib";
import { minifySync, normalizePath, type Plugin, type Rolldown } from "vite";
import { isBudgeted, screensAmong } from "./screens.ts";

/** The QR library is large, two come with the library, which must stay quick, and a game's words need no rules. */
const APART = /\/(transfer\/qr|device\/worker|library\/dialogs|games\/\w+\/(credits|offers))\.tsx?$/;

/** Estimated bytes that a screen may load without needing them. A sheet is what a player waits for. */
const SPARE = { sheet: 3000, other: 50_000 };
/** A Melee fight's kind loads one of the last four. */
const SHEETS = ["kind", "FightSheet", "ArenaSheet", "MiniaturesSetUp", "Placing"];
/** A screen is filled no further than this, which leaves room in its budget, since the estimates run high. */
const FULL = 84_000;
/** Dividing a chunk to save less than this costs more than it saves. */
const WORTH_A_CHUNK = 2000;

/** A module gzipped alone, which is more than it adds to a chunk. Little of zod survives tree-shaking. */
function estimatedSize({ id, code }: Rolldown.ModuleInfo) {
  if (normalizePath(id).includes("/node_modules/zod/")) return 0;
  return gzipSync(minifySync("module.js", (code ?? "").replace(/^import [^;]*;/gm, "")).code).length;
}

const isApart = ({ id }: Rolldown.ModuleInfo) => APART.test(normalizePath(id));
const isFrame = ({ exports }: Rolldown.ModuleInfo) => exports.includes("RecordScreen");
const gameOf = (id: string) => /.*\/src\/(?:games|rules)\/([\w-]+)\//.exec(normalizePath(id))?.[1];

function spareFor(screen: Rolldown.ModuleInfo, size: number) {
  if (isApart(screen)) return 0;
  if (!isBudgeted(screen)) return SPARE.other;
  const isSheet = screen.exports.some((name) => SHEETS.includes(name)) && gameOf(screen.id);
  return Math.min(isSheet ? SPARE.sheet : SPARE.other, FULL - size);
}

type Module = { id: string; size: number; imports: Module[]; chunk: Module[] };

const sizeOf = (modules: Iterable<Module>) => [...modules].reduce((sum, { size }) => sum + size, 0);

function reachedFrom<T>(start: Iterable<T>, next: (item: T) => T[]) {
  // A set's loop also visits what is added to the set meanwhile.
  const reached = new Set(start);
  for (const item of reached) for (const each of next(item)) reached.add(each);
  return reached;
}

const chunksOf = (modules: Iterable<Module>) => new Set([...modules].map(({ chunk }) => chunk));

function makeChunk(modules: Module[]) {
  for (const module of modules) module.chunk = modules;
}

/** What a screen loads beyond its needs: the rest of their chunks, and all that those import. */
function wasteOf(needs: Set<Module>) {
  const importsOf = (chunk: Module[]) => chunk.flatMap(({ imports }) => imports.map((each) => each.chunk));
  return sizeOf([...reachedFrom(chunksOf(needs), importsOf)].flat()) - sizeOf(needs);
}

/** What is needed never imports what is not, so dividing a chunk this way makes no cycle. */
function divide(chunk: Module[], needs: Set<Module>) {
  makeChunk(chunk.filter((module) => needs.has(module)));
  makeChunk(chunk.filter((module) => !needs.has(module)));
}

/** Divides the chunks that waste most, until a screen wastes no more than `spare`. */
function trim(needs: Set<Module>, spare: number) {
  for (let waste = wasteOf(needs); waste > spare; waste = wasteOf(needs)) {
    const mixed = [...chunksOf(needs)].filter((chunk) => chunk.some((module) => !needs.has(module)));
    const savings = mixed.map((chunk) => {
      divide(chunk, needs);
      const saved = waste - wasteOf(needs);
      makeChunk(chunk);
      return { chunk, saved };
    });
    const [best] = savings.sort((a, b) => b.saved - a.saved);
    // Two chunks can drag in the same third, so that neither saves much alone.
    if (!best || (best.saved < WORTH_A_CHUNK && waste < WORTH_A_CHUNK * mixed.length)) return;
    divide(best.chunk, needs);
  }
}

/** The chunk for each module. One that has none gets the bundler's choice. */
function planChunks(infos: Rolldown.ModuleInfo[]) {
  const importsOf = new Map(infos.map(({ id, importedIds }) => [id, importedIds]));
  const withImports = (ids: string[]) => reachedFrom(ids, (id) => importsOf.get(id) ?? []);
  // The library takes what it uses of these. The rest it reaches only through index files, and most is the frame's.
  const atStart = withImports(infos.filter(({ isEntry }) => isEntry).map(({ id }) => id));
  const screens = screensAmong(infos).map(({ screen, ids }) => ({ screen, ids: withImports(ids) }));
  const usersOf = (id: string) => screens.filter(({ ids }) => ids.has(id)).map(({ screen }) => screen);

  const plan = new Map<string, string>();
  const modules = new Map<string, Module>();
  for (const info of infos.filter(({ id }) => !id.endsWith(".css"))) {
    const { id } = info;
    if (atStart.has(id)) plan.set(id, usersOf(id).some(isFrame) ? "base" : "leftovers");
    else if (!usersOf(id).every(isApart))
      modules.set(id, { id, size: estimatedSize(info), imports: [], chunk: [] });
  }
  const modulesOf = (ids: Iterable<string>) => [...ids].flatMap((id) => modules.get(id) ?? []);
  const all = [...modules.values()];
  for (const module of all) module.imports = modulesOf(importsOf.get(module.id) ?? []);
  for (const game of new Set(all.map(({ id }) => gameOf(id))))
    makeChunk(all.filter(({ id }) => gameOf(id) === game));

  const loads = screens.map(({ screen, ids }) => {
    const needs = new Set(modulesOf(ids));
    return { needs, spare: spareFor(screen, sizeOf(needs)) };
  });
  for (const { needs, spare } of loads.sort((a, b) => a.spare - b.spare)) trim(needs, spare);
  for (const [at, chunk] of [...chunksOf(all)].entries())
    for (const { id } of chunk) plan.set(id, `pack-${at}`);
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
