import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { posix, resolve } from "node:path";
import { expect, test } from "vitest";
import { games } from "../../src/games";
import { scratch } from "./scratch";

const mayUse = {
  app: ["app", "games", "rules", "store", "transfer", "ui"],
  games: ["games", "rules", "ui"],
  ui: ["ui", "rules"],
  rules: ["rules"],
  transfer: ["transfer", "store"],
  store: ["store"],
};
const ids = games.map((game) => game.id);
const LIST = "games/index";

const modules = [
  LIST,
  ...Object.keys(mayUse).flatMap((layer) => [`${layer}/file`, `${layer}/deep/file`]),
  ...ids.flatMap((id) =>
    ["rules", "games"].flatMap((layer) => [`${layer}/${id}/file`, `${layer}/${id}/deep/file`]),
  ),
];

const layerOf = (path) => path.split("/")[0];
const gameOf = (path) => ids.find((id) => id === path.split("/")[1]);

function allowed(from, to) {
  if (!mayUse[layerOf(from)].includes(layerOf(to))) return false;
  if (layerOf(from) === "app" || from === LIST) return true;
  if (to === LIST) return !gameOf(from);
  return !gameOf(to) || gameOf(to) === gameOf(from);
}

/** Writes each module with one import a line, and returns the imports that Biome refuses. */
function refused(imports: [string, string][], line = (source) => `import "${source}";`) {
  const sources = (from) => imports.filter(([module]) => module === from).map(([, source]) => source);
  const files = imports.map(([from]) => [`src/${from}.ts`, sources(from).map(line).join("\n")]);
  const cwd = scratch(Object.fromEntries(files), ["biome.json"]);
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...flags, "src"], { cwd, encoding: "utf8" });
  const found = [
    ...stdout.matchAll(/^::error title=\S+noRestrictedImports,file=.*?src\/(\S+?)\.ts,line=(\d+)/gm),
  ].map(([, from, number]) => `${from} ${sources(from)[Number(number) - 1]}`);
  return [...new Set(found)].sort();
}

function relative(from, to) {
  const path = posix.relative(posix.dirname(from), to);
  return path.startsWith(".") ? path : `./${path}`;
}

test.each([
  ["static", (source) => `import "${source}";`],
  ["type", (source) => `import type { T } from "${source}";`],
  ["re-exporting", (source) => `export * from "${source}";`],
  ["dynamic", (source) => `await import("${source}");`],
])("%s imports point one way, and no game imports another", (_form, line) => {
  const pairs = modules.flatMap((from) => modules.filter((to) => to !== from).map((to) => [from, to]));
  const written = (some) => some.map(([from, to]) => [from, relative(from, to)]);
  const forbidden = written(pairs.filter(([from, to]) => !allowed(from, to)));
  expect(refused(written(pairs), line)).toEqual(forbidden.map((pair) => pair.join(" ")).sort());
});

test("naming a folder does not get round the rules", () => {
  const imports = [
    ["ui/file", "../games"],
    ["store/file", "../rules"],
    ["games/melee/file", ".."],
    ["games/melee/file", "../tartars"],
    ["rules/melee/file", "../traveller"],
  ];
  expect(refused(imports)).toEqual(imports.map((pair) => pair.join(" ")).sort());
});

test("rules use no library but zod/mini", () => {
  const libraries = ["preact", "preact/hooks", "@preact/signals", "idb", "zod"];
  const rules = modules.filter((path) => layerOf(path) === "rules");
  const imports = rules.flatMap((from) => [...libraries, "zod/mini"].map((library) => [from, library]));
  expect(refused(imports)).toEqual(
    rules.flatMap((from) => libraries.map((name) => `${from} ${name}`)).sort(),
  );
});

test("every folder in games is a listed game, so these tests cover it", () => {
  const folders = readdirSync("src/games", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map((folder) => folder.name).sort()).toEqual([...ids].sort());
});
