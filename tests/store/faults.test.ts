import { expect, test } from "vitest";
import * as z from "zod/mini";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { readBackup } from "../../src/transfer/backup-read";
import { writeBackup } from "../../src/transfer/backup-write";
import { planImport } from "../../src/transfer/plan";
import { blank, failPuts, logOf, mark, named, openTab, tally, unlock } from "./support";

const schema = z.extend(tally.schema, { colour: z.string() });
const secondFormat = (migrate) => ({ ...tally, schema, migrations: [migrate] });

async function stored() {
  const store = openTab();
  const id = await store.create("tally", blank("Ada"), "Made");
  const row = () => store.tables.get("records", id);
  return { store, id, row, before: await row() };
}

test("the old row outlasts a migration until a change to it commits", async () => {
  const { id, row, before } = await stored();
  const record = await openTab(secondFormat((old) => Object.assign(old, { colour: "red" }))).open(id);
  expect(record.value.value).toEqual({ ...blank("Ada"), colour: "red" });
  expect(await row()).toEqual(before);

  const failing = failPuts("log");
  record.change("Marked", mark("a"));
  expect(await record.retry()).toBe(false);
  expect(await row()).toEqual(before);

  failing.mockRestore();
  expect(await record.retry()).toBe(true);
  expect(await row()).toMatchObject({ format: 2, value: { name: "Ada", marks: ["a"], colour: "red" } });
});

function throwsHalfWay(old) {
  delete old.marks;
  throw new Error("No colour fits.");
}

test.each([
  ["throws half-way", throwsHalfWay, "No colour fits."],
  ["makes an invalid value", (old) => old, "“colour” is missing"],
])("a migration that %s leaves the old data for a mended one", async (_, migrate, reason) => {
  const { id, row, before } = await stored();
  await expect(openTab(secondFormat(migrate)).change(id, "Marked", mark("a"))).rejects.toThrow(reason);
  expect(await row()).toEqual(before);
  const mended = await openTab(secondFormat((old) => ({ ...old, colour: "red" }))).read(id);
  expect(mended.value).toEqual({ ...blank("Ada"), colour: "red" });
});

test("a damaged log page keeps its place, and the pages after it still read", async () => {
  const { store, id } = await stored();
  const log = Array.from({ length: 101 }, (_, at) => ({ text: `Line ${at + 1}` }));
  await store.change(id, "Told", (value) => ({ value, log }));
  await store.database((connection) => connection.put("log", { id, page: 0, entries: 7 }));
  expect(await logOf(store, id)).toEqual([
    ...Array(100).fill("This entry is damaged."),
    "Line 100",
    "Line 101",
  ]);
});

test("a damaged undo state does not stop typing", async () => {
  const { store, id, row } = await stored();
  const record = await store.open(id);
  await record.change("Name", named("Ad"), { typing: true }).saved;
  await store.database((connection) => connection.put("states", { id, revision: 1 }));
  await record.change("Name", named("Adele"), { typing: true }).saved;
  expect((await row()).value.name).toBe("Adele");
});

const { keyring, key } = await createKeyring("amber heron lantern");
const listed = async (place) =>
  (await place.list({ shelf: "library", limit: 9 })).found.map(({ name }) => name);
const spoil = (store, table, id, change) =>
  store.database(async (connection) => connection.put(table, change(await connection.get(table, id))));
const remove = (store, table, id) => store.database((connection) => connection.delete(table, id));
const restorable = async (places) =>
  planImport(places.store, await readBackup((await writeBackup(places.store)).blob));

async function unlocked(store) {
  await writeKeyring(store.database, keyring);
  return unlock(store, key);
}

test("one damaged log entry costs neither its neighbours nor the record's place in a backup", async () => {
  const { store, id } = await stored();
  await store.change(id, "Second", mark("a"));
  await spoil(store, "log", [id, 0], (page) => ({ ...page, entries: page.entries.with(0, { at: "x" }) }));
  const { items, bad } = await restorable({ store });
  expect([bad, items[0].theirs.log.map(({ text }) => text)]).toEqual([
    [],
    ["This entry is damaged.", "Second"],
  ]);
  await store.change(id, "Third", mark("b"));
  expect(await logOf(store, id)).toEqual(["This entry is damaged.", "Second", "Third"]);
});

test("a hidden record with a damaged log page and no summary is restored from a backup, and listed again", async () => {
  const store = openTab();
  const vault = await unlocked(store);
  const id = await vault.create("tally", blank("Ada"), "Made");
  await spoil(store, "sealed-log", [id, 0], (page) => ({ ...page, nonce: "AAAAAAAAAAAAAAAA" }));
  await remove(store, "sealed-summaries", id);
  expect(await restorable({ store, vault })).toMatchObject({ bad: [], items: [{ name: "Ada" }] });
  expect(await listed(await unlock(store, key))).toEqual(["Ada"]);
});

test("a record whose summary is missing or out of the index is listed again", async () => {
  const { store, id } = await stored();
  const others = [
    await store.create("tally", blank("Bea"), "Made"),
    await store.create("tally", blank("Cy"), "Made"),
  ];
  await spoil(store, "summaries", id, (summary) => ({ ...summary, order: null }));
  for (const each of others) await remove(store, "summaries", each);
  await spoil(store, "records", others[1], (row) => ({ ...row, stamp: "x" }));
  expect(await listed(store)).toEqual([]);
  await store.mend();
  expect((await listed(store)).sort()).toEqual(["Ada", "Bea", "Damaged record"]);
});

test("a damaged undo state stops Undo with a reason, and does not stop hiding", async () => {
  const { store, id } = await stored();
  await store.change(id, "Marked", mark("a"));
  await spoil(store, "states", [id, 1], (state) => ({ ...state, label: 7 }));
  await expect((await store.open(id)).stepHistory("undo")).rejects.toThrow("That step is damaged");
  const vault = await unlocked(store);
  await store.hide({ ids: [id] });
  expect((await vault.read(id)).value.marks).toEqual(["a"]);
});

test("a damaged row in the bin can be erased", async () => {
  const { store, id } = await stored();
  await store.setBinned(id, true);
  await spoil(store, "records", id, (row) => ({ ...row, stamp: "x" }));
  await store.destroy(id);
  expect([await store.has(id), await store.count("bin")]).toEqual([false, 0]);
});
