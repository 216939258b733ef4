import { normalizePath, type Plugin, type Rolldown } from "vite";
import { RECORD_FRAME } from "./screens.ts";

function placeOf(id: string) {
  const [, layer, folder] = /.*\/src\/([\w-]+)\/(?:([\w-]+)\/)?/.exec(normalizePath(id)) ?? [];
  return id.includes("node_modules") ? {} : { layer, folder };
}

/** The modules that an `import()` names and that cannot run without this one. */
function screensNeeding(id: string, context: Rolldown.ChunkingContext) {
  // A set's loop also visits what is added to the set meanwhile.
  const ids = new Set([id]);
  for (const each of ids)
    for (const importer of context.getModuleInfo(each)?.importers ?? []) ids.add(importer);
  return [...ids]
    .flatMap((each) => context.getModuleInfo(each) ?? [])
    .filter(({ dynamicImporters }) => dynamicImporters.length);
}

const isSheet = ({ id, exports }: Rolldown.ModuleInfo) =>
  placeOf(id).layer === "games" && exports.includes("kind");
const isFrame = ({ exports }: Rolldown.ModuleInfo) => exports.some((name) => RECORD_FRAME.includes(name));

/** The QR library is large, and the other two come with the library, which must stay quick. */
const APART = /\/(transfer\/qr|device\/worker|library\/dialogs)\.tsx?$/;

/** A module with no name here gets the bundler's choice: a chunk for the very screens that need it. */
function chunkOf(id: string, context: Rolldown.ChunkingContext) {
  const { layer, folder } = placeOf(id);
  const screens = screensNeeding(id, context);
  const sheets = screens.filter(isSheet).map((sheet) => sheet.id);
  if (folder && (layer === "games" || layer === "rules") && sheets.length)
    return screens.length > 1 ? `${folder}-${layer}~${sheets.sort()}` : null;
  // Rules pages and readers of text need the controls and the dice, but no record.
  const basic = !layer || layer === "rules" || layer === "ui";
  if (sheets.length || screens.some(isFrame)) return basic ? "common" : "record";
  if (screens.every((screen) => APART.test(normalizePath(screen.id)))) return null;
  if (layer === "features") return `${folder}-features`;
  if (layer === "transfer" || layer === "ui") return layer;
  // What one feature's screen alone needs goes with it, or the two chunks would import each other.
  const owner = screens.length === 1 && screens[0] ? placeOf(screens[0].id) : {};
  return owner.layer === "features" ? `${owner.folder}-features` : null;
}

/**
 * Small files gzip badly, so what loads together is kept together: all that the start needs, all that comes with
 * every record, what the same sheets of a game share, and each feature.
 */
export const codeSplitting: Rolldown.OutputOptions["codeSplitting"] = {
  includeDependenciesRecursively: false,
  groups: [
    { name: "library", tags: ["$initial"], priority: 1 },
    { name: "screens", test: /\.css$/ },
    { name: chunkOf, debugName: "shared" },
  ],
};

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
    const cyclic = Object.keys(bundle).filter((name) => {
      const reached = new Set(importsOf(name));
      for (const each of reached) for (const next of importsOf(each)) reached.add(next);
      return reached.has(name);
    });
    if (cyclic.length) this.error(`${cyclic.join(" and ")} import each other. See scripts/build/chunks.ts.`);
  },
});
