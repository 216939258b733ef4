import { afterEach, expect, test, vi } from "vitest";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { blank, logOf, mark, named, openTab, unlock } from "./support";

const TODAY = Date.UTC(2026, 5, 1);
const MINUTE = 60_000;
const NEXT_YEAR = Date.UTC(2027, 5, 1);

const setClock = (time) => vi.setSystemTime(time);
const names = async (records) =>
  (await records.list({ shelf: "library", limit: 9 })).found.map(({ name }) => name);
afterEach(() => vi.useRealTimers());

async function madeNextYear(records, name = "Early") {
  setClock(NEXT_YEAR + name.length);
  const id = await records.create("tally", blank(name), "Made");
  setClock(TODAY);
  return id;
}

async function hiddenRecords() {
  const tab = openTab();
  const { keyring, key } = await createKeyring("open sesame");
  await writeKeyring(tab.database, keyring);
  return unlock(tab, key);
}

test.each([
  ["library", async () => openTab()],
  ["vault", hiddenRecords],
])("records from a clock that was ahead do not stay first in the %s", async (_where, open) => {
  const records = await open();
  const id = await madeNextYear(records);
  await madeNextYear(records, "Early too");
  const dates = async () =>
    (await records.list({ shelf: "library", limit: 9 })).found.map(({ order }) => -order);
  await expect.poll(async () => Math.max(...(await dates()))).toBeLessThan(TODAY + MINUTE);
  setClock(TODAY + MINUTE);
  const later = await records.create("tally", blank("Later"), "Made");
  expect(await names(records)).toEqual(["Later", "Early too", "Early"]);
  for (const [at, each] of [id, later].entries()) {
    setClock(TODAY + (2 + at) * MINUTE);
    await records.change(each, "Marked", mark("x"));
  }
  expect(await names(records)).toEqual(["Later", "Early", "Early too"]);
});

test("once the clock is right, each act is logged at its own time, and stamps still rise", async () => {
  const tab = openTab();
  const id = await madeNextYear(tab);
  for (const text of ["a", "b"]) await tab.change(id, "Marked", mark(text));
  const times = (await tab.readLog(id, 1, 3)).map(({ at }) => at);
  expect(times.map((at) => Math.floor(at / 1000) * 1000)).toEqual([TODAY, TODAY]);
  expect(times[0]).not.toBe(times[1]);
  expect((await tab.readRow(id)).stamp).toBeGreaterThan(NEXT_YEAR);
});

test("once the clock is right, a pause still ends a run of typing", async () => {
  const tab = openTab();
  const record = await tab.open(await madeNextYear(tab));
  for (const [minutes, name] of [
    [0, "A"],
    [1, "Al"],
    [10, "Alf"],
  ]) {
    setClock(TODAY + minutes * MINUTE);
    await record.change("Name", named(name), { typing: true }).saved;
  }
  expect(await logOf(tab, record.id)).toEqual(["Made", "Name", "Name"]);
  await record.stepHistory("undo");
  expect(record.value.peek().name).toBe("Al");
});

test("once the clock is right, a closed tab's typing is still recovered", async () => {
  const tab = openTab();
  const record = await tab.open(await madeNextYear(tab));
  const { saved } = record.change("Name", named("Typed"), { typing: true });
  const draft = localStorage[`muster.draft.${record.id}`];
  const before = record.stored.peek().row;
  await saved;
  await tab.database((connection) => connection.put("records", before));
  localStorage[`muster.draft.${record.id}`] = draft;
  expect((await openTab().read(record.id)).value.name).toBe("Typed");
});
