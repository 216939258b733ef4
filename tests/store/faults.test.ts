import { expect, test } from "vitest";
import * as z from "zod/mini";
import { blank, failPuts, logOf, mark, named, openTab, tally } from "./support";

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
  const live = await openTab(secondFormat((old) => Object.assign(old, { colour: "red" }))).open(id);
  expect(live.value.value).toEqual({ ...blank("Ada"), colour: "red" });
  expect(await row()).toEqual(before);

  const failing = failPuts("log");
  live.change("Marked", mark("a"));
  expect(await live.retry()).toBe(false);
  expect(await row()).toEqual(before);

  failing.mockRestore();
  expect(await live.retry()).toBe(true);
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
  const live = await store.open(id);
  await live.change("Name", named("Ad"), true).saved;
  await store.database((connection) => connection.put("states", { id, revision: 1 }));
  await live.change("Name", named("Adele"), true).saved;
  expect((await row()).value.name).toBe("Adele");
});
