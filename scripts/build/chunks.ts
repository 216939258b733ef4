import type { Rolldown } from "vite";

/** A few large chunks gzip far smaller than one for each screen, and every one is precached anyway. */
function chunkOf(id: string) {
  const path = id.replaceAll("\\", "/");
  const game = /\/src\/(?:games|rules)\/(\w+)\//.exec(path)?.[1];
  if (game) return game;
  if (/\/node_modules\/qr\/|\/src\/transfer\/qr\./.test(path)) return "qr";
  return /\/src\/(?:transfer|store\/vault|app\/(?:referee|backup|handoff|print))\//.test(path)
    ? "tools"
    : "sheet";
}

export const codeSplitting: Rolldown.OutputOptions["codeSplitting"] = {
  includeDependenciesRecursively: false,
  groups: [
    { name: "library", tags: ["$initial"], priority: 1 },
    { name: chunkOf, debugName: "on demand" },
  ],
};
