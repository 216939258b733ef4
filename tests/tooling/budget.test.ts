import { createHash } from "node:crypto";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { sizeBudget } from "../../scripts/build/budget";
import { fewChunks, noChunkCycles } from "../../scripts/build/chunks";
import { scratch } from "./scratch";

/** A script that gzips to just over so many kB. */
const weighing = (kB, seed) =>
  `console.log("${createHash("shake256", { outputLength: kB * 1000 })
    .update(seed)
    .digest("base64")}");`;

/** Builds an app whose files are given as their weight in kB and their code. */
function buildApp(files, splitting) {
  const texts = Object.entries(files).map(([path, [kB, code = ""]]) => [path, code + weighing(kB, path)]);
  const page = '<script type="module" src="./src/main.js"></script>';
  const root = scratch({ "index.html": page, ...Object.fromEntries(texts) });
  const rolldownOptions = { output: { codeSplitting: splitting } };
  return build({
    root,
    logLevel: "silent",
    plugins: [!splitting && fewChunks(), noChunkCycles(), sizeBudget()],
    build: { rolldownOptions },
  });
}

const loading = (...paths) => `window.screens = [${paths.map((path) => `() => import("./${path}")`)}];`;
const passes = (building) => expect(building).resolves.toHaveProperty("output");

test("the library has 40 kB for its entry and the chunks that the entry imports", async () => {
  const apart = { groups: [{ name: "part", test: /part/ }] };
  const app = (kB) => buildApp({ "src/main.js": [20, 'import "./part.js";'], "src/part.js": [kB] }, apart);
  await passes(app(19));
  await expect(app(21)).rejects.toThrow(/the library is \d+ bytes gzipped, over its budget of 40000/);
});

describe("a screen has 80 kB beyond the library", () => {
  const over = (name) => new RegExp(`${name}, beyond the library's is \\d+ bytes .* budget of 80000`);

  test("for itself and what it shares with others", async () => {
    const app = (kB) =>
      buildApp({
        "src/main.js": [30, loading("a.js", "b.js")],
        "src/a.js": [kB, 'import "./main.js"; import "./ui/shared.js";'],
        "src/b.js": [30, 'import "./ui/shared.js";'],
        "src/ui/shared.js": [40],
      });
    await passes(app(38));
    await expect(app(41)).rejects.toThrow(over("src/a.js"));
  });

  const frames = (kB) => ({
    "src/main.js": [0, loading("game.js", "record.js", "page.js", "blank.js")],
    "src/record.js": [kB / 2, `export const RecordScreen = 1; ${loading("rescue.js")}`],
    "src/rescue.js": [
      kB / 2,
      "export const Rescue = 1, ChangeQueue = 1, openHiddenRecords = 1, RefereeNotes = 1;",
    ],
    "src/page.js": [kB, "export const PageScreen = 1;"],
    "src/blank.js": [kB, "export const BlankScreen = 1;"],
  });

  test.each(["kind", "Page", "Blank"])(
    "for a game's %s, its frame and what that loads next",
    async (name) => {
      const app = (kB) => buildApp({ ...frames(kB), "src/game.js": [50, `export const ${name} = 1;`] });
      await passes(app(28));
      await expect(app(32)).rejects.toThrow(over("src/game.js"));
    },
  );

  test("and a frame that is renamed cannot drop out of the count", async () => {
    const files = { ...frames(2), "src/game.js": [1, "export const kind = 1;"], "src/record.js": [1] };
    await expect(buildApp(files)).rejects.toThrow("Nothing that loads on demand exports RecordScreen");
  });

  const alongWith = (path) =>
    buildApp({ "src/main.js": [0, loading("a.js")], "src/a.js": [70, loading(path)], [`src/${path}`]: [90] });

  test.each(["transfer/qr.ts", "table/peer.js", "features/table/start.js", "games/go/fight/table/seat.js"])(
    "without %s",
    (path) => passes(alongWith(path)),
  );

  test.each(["features/campaign/table/seat.js", "games/go/timetable/page.js"])("with %s", (path) =>
    expect(alongWith(path)).rejects.toThrow(over(path)),
  );
});

test("a first visit has 450 kB for every file, the service worker included", async () => {
  const app = (kB) => buildApp({ "src/main.js": [20], "public/icons/a.png": [400], "public/sw.js": [kB] });
  await passes(app(20));
  await expect(app(31)).rejects.toThrow(
    /first visit fetches is \d+ bytes gzipped, over its budget of 450000/,
  );
});

test("a game's description loads with the library, and the rest of it apart from every other game", async () => {
  const game = (id) => ({
    [`src/games/${id}/game.js`]: [0, loading("sheet.js", "rules.js")],
    [`src/games/${id}/sheet.js`]: [0, `import "../../rules/${id}/shared.js";`],
    [`src/games/${id}/rules.js`]: [0, `import "../../rules/${id}/shared.js";`],
    [`src/rules/${id}/shared.js`]: [0],
  });
  const main = [0, 'import "./games/chess/game.js"; import "./games/go/game.js";'];
  const { output } = await buildApp({ "src/main.js": main, ...game("chess"), ...game("go") });
  const held = output
    .map(({ moduleIds = [] }) => moduleIds.flatMap((id) => id.split("/src/")[1] ?? []).sort())
    .filter((files) => files.length);
  expect(held.sort()).toEqual([
    ["games/chess/game.js", "games/go/game.js", "main.js"],
    ["games/chess/rules.js", "games/chess/sheet.js", "rules/chess/shared.js"],
    ["games/go/rules.js", "games/go/sheet.js", "rules/go/shared.js"],
  ]);
});

test("screens share a chunk only while each has room for the other", async () => {
  const chunks = async (kB) => {
    const files = { "src/main.js": [0, loading("a.js", "b.js")], "src/a.js": [kB], "src/b.js": [kB] };
    const { output } = await buildApp(files);
    return output.filter(({ moduleIds = [] }) => moduleIds.some((id) => /src\/[ab]\.js$/.test(id))).length;
  };
  expect(await chunks(10)).toBe(1);
  expect(await chunks(45)).toBe(2);
});

test("chunks that import each other fail the build", async () => {
  const files = {
    "src/main.js": [0, loading("outer.js")],
    "src/outer.js": [0, 'import { middle } from "./middle.js"; console.log(middle);'],
    "src/middle.js": [0, 'import { inner } from "./inner.js"; export const middle = [inner];'],
    "src/inner.js": [0, "export const inner = [];"],
  };
  const groups = [
    { name: "ends", test: /(outer|inner)\.js$/ },
    { name: "middle", test: /middle\.js$/ },
  ];
  await expect(buildApp(files, { includeDependenciesRecursively: false, groups })).rejects.toThrow(
    "import each other",
  );
});
