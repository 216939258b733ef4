import { createHash } from "node:crypto";
import { build } from "vite";
import { expect, test } from "vitest";
import { sizeBudget } from "../../scripts/build/budget";
import { scratch } from "./scratch";

// 45 kB that gzip cannot shrink.
const bulk = createHash("shake256", { outputLength: 45_000 }).update("muster").digest("base64");

function buildApp(main, worker = "") {
  const root = scratch({
    "index.html": '<script type="module" src="./main.js"></script>',
    "main.js": main,
    "heavy.js": `console.log("${bulk}");`,
    "public/sw.js": worker,
    "public/bulk.txt": bulk,
  });
  const output = { codeSplitting: { groups: [{ name: "heavy", test: /heavy/ }] } };
  return build({ root, logLevel: "silent", plugins: [sizeBudget()], build: { rolldownOptions: { output } } });
}

test("the build fails when the chunks that load at the start pass 40 kB", async () => {
  await expect(buildApp('import "./heavy.js"; console.log(1);')).rejects.toThrow("over its budget of 40000");
});

test("code that loads on demand is not counted", async () => {
  await expect(buildApp('onclick = () => import("./heavy.js");')).resolves.toHaveProperty("output");
});

test("the build fails when the precached files pass 450 kB", async () => {
  const listing = (files) => '{url:"bulk.txt"}'.repeat(files);
  await expect(buildApp("", listing(9))).resolves.toHaveProperty("output");
  await expect(buildApp("", listing(10))).rejects.toThrow("over their budget of 450000");
});
