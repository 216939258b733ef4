import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { blank, databaseName, mark, openTab } from "./support";

const namesIn = async (store, query = {}) =>
  (await store.list({ shelf: "library", limit: 50, ...query })).found.map(({ name }) => name);

test("search ignores case, accents, apostrophes and word order", async () => {
  const store = openTab();
  for (const name of ["Zoë’s guard", "Kleon"]) await store.create("tally", blank(name), "Made");
  expect(await namesIn(store, { text: " GUARD  zoe's" })).toEqual(["Zoë’s guard"]);
  expect(await namesIn(store, { text: "marks" })).toHaveLength(2);
  expect(await namesIn(store, { kinds: ["other"] })).toEqual([]);
});

test("a list is newest first, and search reads past the first page", async () => {
  const store = openTab();
  await store.count("library");
  const { store: table, done } = (await openDB(databaseName())).transaction("summaries", "readwrite");
  for (let at = 0; at < 1100; at++) {
    table.put({ id: `${at}`, kind: "tally", shelf: "library", order: -at, name: `n${at}x`, line: "" });
  }
  await done;
  expect(await store.list({ shelf: "library", limit: 2 })).toMatchObject({
    found: [{ id: "1099" }, { id: "1098" }],
    more: true,
  });
  expect(await namesIn(store, { text: "n3x" })).toEqual(["n3x"]);
});

test("the bin keeps a record whole, and erasing leaves nothing of it", async () => {
  const store = openTab();
  const id = await store.create("tally", blank("Ada"), "Made");
  await store.change(id, "Marked", mark("a"));
  await store.destroy(id);
  await store.setBinned(id, true);
  expect([await namesIn(store), await namesIn(store, { shelf: "bin" })]).toEqual([[], ["Ada"]]);
  await store.setBinned(id, false);
  expect(await (await store.open(id)).stepHistory("undo")).toBe("Marked");
  await store.setBinned(id, true);
  await store.destroy(id);
  const database = await openDB(databaseName());
  for (const table of database.objectStoreNames) expect(await database.count(table), table).toBe(0);
});

test("several records go to the bin in one write, which passes over the deleted and lists the damaged", async () => {
  const store = openTab();
  const ids = [];
  for (const name of ["Ada", "Bo", "Cy", "Di", "Ed"])
    ids.push(await store.create("tally", blank(name), "Made"));
  const [ada, bo, binned, erased, damaged] = ids;
  await store.setBinned(binned, true);
  await store.erase(erased);
  await (await openDB(databaseName())).put("records", { id: damaged, revision: "none" });
  const writes = [];
  store.subscribe((event) => writes.push(event.ids));
  expect(await store.setAllBinned(ids, true)).toEqual({ moved: [ada, bo], damaged: [damaged] });
  expect(writes).toContainEqual([ada, bo]);
  expect(await namesIn(store)).toEqual(["Ed"]);
  await store.setAllBinned([ada, bo], false);
  expect(await namesIn(store, { shelf: "bin" })).toEqual(["Cy"]);
});
