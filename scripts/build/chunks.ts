import { normalizePath, type Rolldown } from "vite";

/** Shared code is grouped as the layers are, so the chunks import each other one way, as the layers do. */
function sharedChunkOf(id: string) {
  const path = normalizePath(id);
  const [, layer, folder] = /.*\/src\/([\w-]+)\/(?:([\w-]+)\/)?/.exec(path) ?? [];
  // Only the readers of pasted text use the CSV library, and every sheet loads "common".
  if (path.includes("/node_modules/d3-dsv/")) return "csv";
  if (path.includes("/node_modules/") || !layer) return "common";
  if (folder && ["features", "games", "rules"].includes(layer)) return `${folder}-${layer}`;
  return ["rules", "ui"].includes(layer) ? "common" : layer;
}

/**
 * The library's chunk is all that loads at the start. Code that only one `import()` reaches is that screen's own
 * chunk. The rest is shared by folder: a chunk for each set of screens would make over a hundred files, which gzip badly.
 */
export const codeSplitting: Rolldown.OutputOptions["codeSplitting"] = {
  includeDependenciesRecursively: false,
  groups: [
    { name: "library", tags: ["$initial"], priority: 1 },
    // Exporting comes with every sheet, and must not bring importing along.
    {
      name: "transfer",
      test: /src[\\/](transfer|features[\\/]backup)[\\/]/,
      minShareCount: 2,
      entriesAware: true,
    },
    // Reading and writing characters as text loads on demand, so it stays out of the chunks that sheets share.
    {
      name: "text",
      test: /src[\\/]((rules|games)[\\/]\w+[\\/]text[\\/]|sheet[\\/]pasting[\\/]|ui[\\/](CopyText|useCopy))/,
      minShareCount: 2,
      entriesAware: true,
    },
    { name: sharedChunkOf, debugName: "shared", minShareCount: 2 },
  ],
};

/** The library lists every chunk by name, and a chunk split by its importers is named after them all. */
export const chunkFileNames = ({ name }: Rolldown.PreRenderedChunk) =>
  `assets/${name.split("~")[0]}-[hash].js`;
