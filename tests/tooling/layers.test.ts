import { spawnSync } from "node:child_process";
import { posix, resolve } from "node:path";
import { expect, test } from "vitest";
import { checkLayers } from "../../scripts/layers/check";
import { scratch } from "./scratch";

const tree = (files) =>
  scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`src/${path}`, text])));
const faultsIn = (files) => checkLayers(tree(files));

// The games and features are made up, since the table names none.
const SHARED = ["rules/a.ts", "ui/a.ts", "ui/deep/a.ts", "sheet/a.ts"];
const SERVICES = ["store/index.ts", "transfer/a.ts"];
const FEATURES = ["features/bin/index.ts", "features/map/index.ts"];
const CHESS_RULES = ["rules/chess/a.ts", "rules/chess/deep/a.ts"];
const CHESS = ["games/chess/game.ts", "games/chess/deep/index.ts"];
const APP = [...SHARED, ...SERVICES, ...FEATURES, "games/index.ts", "app/a.ts", "main.tsx"];
const MAY_IMPORT = {
  rules: ["rules/a.ts"],
  "rules/chess/deep": ["rules/a.ts", ...CHESS_RULES],
  store: ["store/index.ts", "store/a.ts", "store/vault/index.ts"],
  transfer: SERVICES,
  "ui/deep": ["rules/a.ts", "ui/a.ts", "ui/deep/a.ts"],
  sheet: [...SHARED, "store/index.ts"],
  "games/chess": [...SHARED, ...CHESS_RULES, ...CHESS],
  games: ["games/index.ts", "games/chess/game.ts", "games/go/game.ts"],
  "features/bin": [...SHARED, ...SERVICES, ...FEATURES, "features/bin/a.ts"],
  app: APP,
};
const TARGETS = [
  ...new Set(Object.values(MAY_IMPORT).flat()),
  ...["rules/go/a.ts", "games/go/a.ts", "features/map/a.ts", "features/map/deep/index.ts"],
];

test.each([
  ["static", (source) => `import "${source}";`],
  ["type-only", (source, n) => `import type { T${n} } from "${source}";`],
  ["inline type", (source, n) => `type T${n} = import("${source}").T;`],
  ["re-exporting", (source) => `export * from "${source}";`],
  ["named re-exporting", (source, n) => `export type { T${n} } from "${source}";`],
  ["dynamic", (source) => `await import("${source}");`],
  ["worker", (source) => `new Worker(new URL("${source}", import.meta.url));`],
])("%s imports follow the layers", async (_form, write) => {
  const files = Object.fromEntries(TARGETS.map((file) => [file, ""]));
  const forbidden = [];
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    const lines = TARGETS.map((file, n) => write(`./${posix.relative(folder, file)}`, n));
    files[`${folder}/importer.ts`] = lines.join("\n");
    for (const [n, file] of TARGETS.entries())
      if (!allowed.includes(file)) forbidden.push(`src/${folder}/importer.ts:${n + 1}`);
  }
  const refused = (await faultsIn(files)).map((fault) => fault.split(" ")[0]);
  expect(refused.sort()).toEqual(forbidden.sort());
});

test.each([
  ["games/chess/b.ts", "../go/game", "No game imports another."],
  ["games/chess/b.ts", "../../rules/go/a", "No game imports another."],
  ["games/chess/b.ts", "..", "games/chess may not import games."],
  ["ui/b.ts", "../store", "ui may not import store."],
  ["ui/b.ts", "/src/store/index.ts", "ui may not import store."],
  ["ui/b.ts", "../store/a.js", "ui may not import store."],
  ["ui/b.ts", "../store/a?worker", "ui may not import store."],
  ["ui/b.ts", "../features/map/map.css", "ui may not import features/map."],
  ["main.tsx", "./store/a", "Import store through its index.ts."],
  ["features/bin/b.ts", "../map/a", "Import features/map through its index.ts."],
  ["ui/b.ts", "./gone", "There is no such file."],
  ["ui/b.ts", "../../outside", "The file is in no layer."],
  ["rules/b.ts", "preact", "rules may use no library but zod/mini and dequal."],
  ["rules/go/b.ts", "zod", "rules/go may use no library but zod/mini and dequal and d3-dsv and jsep."],
  ["rules/go/b.ts", "node:fs", "rules/go may use no library but zod/mini and dequal and d3-dsv and jsep."],
])("%s is told why it may not import %s", async (file, source, reason) => {
  const others = [...TARGETS, "features/map/map.css", "../outside.ts"].map((path) => [path, ""]);
  expect(await faultsIn({ ...Object.fromEntries(others), [file]: `import "${source}";` })).toEqual([
    `src/${file}:1 imports ${source}. ${reason}`,
  ]);
});

test("allowed libraries pass, and so does text that only looks like an import", async () => {
  const files = {
    "rules/go/a.ts": `import "zod/mini"; import "dequal"; // import "preact";\nconst a = 'import "idb"';`,
    "ui/a.tsx": 'import "preact"; const a = <p>import("../store")</p>;',
  };
  expect(await faultsIn(files)).toEqual([]);
});

test.each(["import(name)", 'import("../" + name)', 'import.meta.glob("../games/*/game.ts")'])(
  "%s is refused, since its target is unknown",
  async (text) => {
    expect(await faultsIn({ "ui/a.ts": text })).toEqual([expect.stringContaining("must spell out its path")]);
  },
);

test("a folder that the table lacks is refused", async () => {
  expect(await faultsIn({ "extras/a.ts": "", "features/a.ts": "" })).toEqual([
    expect.stringContaining("src/extras/a.ts is in no layer"),
    expect.stringContaining("src/features/a.ts is in no layer"),
  ]);
});

test("features may not form a cycle, even when their files form none", async () => {
  const files = {};
  for (const [name, next] of ["ab", "bc", "ca"]) {
    files[`features/${name}/index.ts`] = "";
    files[`features/${name}/Screen.tsx`] = `import "../${next}";`;
  }
  expect(await faultsIn(files)).toEqual([
    "Folders import each other: features/a -> features/b -> features/c -> features/a",
  ]);
});

test.each(['import "./a";', 'import type { A } from "./a";', 'import("./a");'])(
  "files may not form a cycle that ends in %s",
  async (last) => {
    const files = { "ui/a.ts": 'import "./b"; import "./c";', "ui/b.ts": 'import "./c";' };
    expect(await faultsIn({ ...files, "ui/c.ts": "" })).toEqual([]);
    expect(await faultsIn({ ...files, "ui/c.ts": last })).toEqual([
      "Files import each other: ui/a.ts -> ui/b.ts -> ui/c.ts -> ui/a.ts",
    ]);
  },
);

test("the command prints the faults and fails", () => {
  const cwd = tree({ "rules/a.ts": 'import "idb";' });
  const result = spawnSync(process.execPath, [resolve("scripts/layers.js")], { cwd, encoding: "utf8" });
  expect(result).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("src/rules/a.ts:1 imports idb"),
  });
});
