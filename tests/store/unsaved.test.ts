import { expect, test } from "vitest";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { applyImport } from "../../src/transfer/apply";
import { readBackup } from "../../src/transfer/backup-read";
import { planImport } from "../../src/transfer/plan";
import { writeUnsaved } from "../../src/transfer/unsaved";
import { blank, failPuts, logOf, mark, named, openTab, tally, unlock } from "./support";

const { keyring, key } = await createKeyring("amber heron lantern");
const names = async (place) =>
  (await place.list({ shelf: "library", limit: 9 })).found.map(({ name }) => name);
const later = () => new Promise((resolve) => setTimeout(resolve, 5));

/** Makes a record, then a change to it that storage refuses. Storage works again afterwards. */
async function stall(place, change, typing) {
  const id = await place.create("tally", blank("Ada"), "Made");
  const live = await place.open(id);
  await live.retry();
  const failing = failPuts(place.hidden ? "sealed-records" : "records");
  const { saved } = live.change("Changed", change, { typing });
  saved.catch(() => {});
  expect(await live.retry()).toBe(false);
  // Released, it no longer tries again at each write of another tab.
  live.release();
  return { id, live, saved, mend: () => failing.mockRestore() };
}

/** A tab that has seen no draft, as when it was open before the typing began. */
function otherTab(kind) {
  for (const name of Object.keys(localStorage)) localStorage.removeItem(name);
  return openTab(kind);
}

test("a retry never puts old typing over text that another tab has saved since", async () => {
  const store = openTab();
  const { id, saved, mend } = await stall(store, named("Old"), true);
  mend();
  await later();
  await otherTab().change(id, "Renamed", named("Newer"));
  expect(await store.flush()).toBe(false);
  await expect(saved).rejects.toThrow("Another tab changed the same field later");
  expect((await store.read(id)).value.name).toBe("Newer");
  expect(store.stalled.value).toEqual([]);
});

test("held-up typing still lands when the other tab changed another field", async () => {
  const store = openTab();
  const { id, mend } = await stall(store, named("Adele"), true);
  mend();
  await later();
  await otherTab().change(id, "Marked", mark("a"));
  expect(await store.flush()).toBe(true);
  expect((await store.read(id)).value).toEqual({ name: "Adele", marks: ["a"] });
});

test("unlocking again takes up the hidden changes that were waiting", async () => {
  const store = openTab();
  await writeKeyring(store.database, keyring);
  const vault = await unlock(store, key);
  const { id, mend } = await stall(vault, named("One"), true);
  await store.vault.lock();

  const live = await (await unlock(store, key)).open(id);
  expect(live.value.value.name).toBe("One");
  live.change("Changed", named("One, two"), { typing: true });
  expect([await store.flush(), store.stalled.value.length]).toEqual([false, 1]);
  mend();
  expect(await store.flush()).toBe(true);
  expect((await vault.read(id)).value.name).toBe("One, two");
});

test("changes whose record has become too new stay until they are exported and dropped", async () => {
  const store = openTab();
  const { id, live, mend } = await stall(store, mark("kept"));
  mend();
  await openTab({ ...tally, migrations: [(old) => old] }).change(id, "Renamed", named("Bea"));
  expect(await store.flush()).toBe(false);
  expect(live.failure.value.message).toContain("newer Muster");
  const [record] = (await readBackup(await writeUnsaved(store, false))).records;
  expect(record).toMatchObject({ value: { marks: ["kept"] }, log: [{ text: "Made" }, { text: "Changed" }] });
  await live.discard();
  expect([store.stalled.value, store.atRisk()]).toEqual([[], false]);
});

test("a draft that storage still refuses is shown as unsaved, and outlasts the next change", async () => {
  const { id, mend } = await stall(openTab(), named("Adele"), true);
  const restarted = openTab();
  const live = await restarted.open(id);
  expect([live.value.value.name, await restarted.flush()]).toEqual(["Adele", false]);
  mend();
  await live.change("Marked", mark("a")).saved;
  expect((await restarted.read(id)).value).toEqual({ name: "Adele", marks: ["a"] });
});

test("unsaved records are listed as they stand, and a new one opens and can be erased", async () => {
  const store = openTab();
  await stall(store, named("Adele"), true);
  const id = await store.create("tally", blank("Bea"), "Made");
  expect((await names(store)).sort()).toEqual(["Adele", "Bea"]);
  expect((await store.open(id)).value.value.name).toBe("Bea");
  await store.erase(id);
  expect(await names(store)).toEqual(["Adele"]);
});

test("unsaved hidden changes are exported encrypted, even when locked, and import as hidden", async () => {
  const store = openTab();
  await writeKeyring(store.database, keyring);
  const vault = await unlock(store, key);
  const { id, mend } = await stall(vault, mark("SECRET"));
  await store.vault.lock();
  const file = await writeUnsaved(store, false);
  expect(await file.text()).not.toMatch(/SECRET|Ada/);
  mend();

  const places = { store: openTab(tally, "elsewhere") };
  await applyImport(places.store, await planImport(places.store, await readBackup(file)), () => "theirs");
  const there = await unlock(places.store, key);
  expect([await names(places.store), await names(there)]).toEqual([[], ["Ada"]]);
  expect((await there.read(id)).value.marks).toEqual(["SECRET"]);
  expect(await logOf(there, id)).toEqual(["Made", "Changed"]);
});
