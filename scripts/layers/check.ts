import { findCycles } from "./cycles.ts";
import { type Import, isLibrary, readImports } from "./imports.ts";
import { LAYERS } from "./table.ts";

/** A file's row in the table of layers, and the folder that the row stands for. */
function layerOf(file: string) {
  const [top = "", sub, ...deeper] = (file === "main.tsx" ? `app/${file}` : file).split("/");
  const names = Object.keys(LAYERS);
  const perFolder =
    deeper.length > 0 &&
    (names.find((name) => name === `${top}/${sub}`) ?? names.find((name) => name.startsWith(`${top}/<`)));
  const name = perFolder || top;
  const layer = LAYERS[name];
  const game = name.endsWith("<game>") ? sub : undefined;
  return layer && { ...layer, name, game, folder: perFolder ? `${top}/${sub}` : top };
}

function refusalOf({ from, source, to }: Import) {
  const own = layerOf(from);
  if (!own) return undefined;
  if (source === undefined) return "An import must spell out its path, so that it can be checked.";
  if (isLibrary(source)) {
    if (!own.libraries || own.libraries.includes(source)) return undefined;
    return `${own.folder} may use no library but ${own.libraries.join(" and ")}.`;
  }
  if (!to) return "There is no such file.";
  const other = layerOf(to);
  if (!other) return "The file is in no layer.";
  if (other.folder === own.folder) return undefined;
  if (own.game && other.game && own.game !== other.game) return "No game imports another.";
  if (!own.uses.includes(other.name)) return `${own.folder} may not import ${other.folder}.`;
  if (other.entry && to !== `${other.folder}/${other.entry}`)
    return `Import ${other.folder} through its ${other.entry}.`;
  return undefined;
}

/** What a project's `src/` does against the table of layers, a line for each fault. */
export async function checkLayers(root: string) {
  const { files, imports } = await readImports(root);
  const faults = files
    .filter((file) => !layerOf(file))
    .map((file) => `src/${file} is in no layer. Move it, or add its folder to scripts/layers/table.ts.`);
  const fileEdges: [string, string][] = [];
  for (const found of imports) {
    const { from, line, source, to } = found;
    const refusal = refusalOf(found);
    if (refusal) faults.push(`src/${from}:${line} imports ${source ?? "a computed path"}. ${refusal}`);
    else if (to) fileEdges.push([from, to]);
  }
  const folderOf = (file: string) => layerOf(file)?.folder ?? file;
  const folderEdges = fileEdges
    .map(([from, to]) => [folderOf(from), folderOf(to)] as const)
    .filter(([from, to]) => from !== to);
  return [
    ...faults,
    ...findCycles(folderEdges).map((cycle) => `Folders import each other: ${cycle.join(" -> ")}`),
    ...findCycles(fileEdges).map((cycle) => `Files import each other: ${cycle.join(" -> ")}`),
  ];
}
