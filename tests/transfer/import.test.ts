import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { createKeyring } from "../../src/store/vault/keyring";
import { readKeyring, writeKeyring } from "../../src/store/vault/keystore";
import { applyImport } from "../../src/transfer/apply";
import { lockedOut, planImport } from "../../src/transfer/plan";
import { readPortable } from "../../src/transfer/portable";
import { blank, failPuts, logOf, mark, openTab, tally, unlock } from "../store/support";

const [ours, foreign] = await Promise.all([
  createKeyring("our passphrase"),
  createKeyring("their passphrase"),
]);

const device = (name) => ({ store: openTab(tally, name) });

async function refereeAt(name, { keyring, key } = ours) {
  const { store } = device(name);
  await writeKeyring(store.database, keyring);
  return { store, vault: await unlock(store, key) };
}

/** Sends a record, and returns how it was judged and what was done. */
async function send(from, to, id, choice = "theirs") {
  const plan = await planImport(to.store, { records: [await readPortable(from.store, id, true)] });
  return { ...plan.items[0], ...(await applyImport(to.store, plan, () => choice)) };
}

const marksAt = async (repository, id) => (await repository.read(id)).value.marks;

async function hiddenArrival({ store }, id, keyring) {
  const [record, summary, log] = await store.database((db) =>
    Promise.all([db.get("sealed-records", id), db.get("sealed-summaries", id), db.getAll("sealed-log")]),
  );
  return { records: [], hidden: [{ id, record, summary, log }], keyring };
}

test("a copy is new once, then the same, then an update each time its source moves on", async () => {
  const [player, referee] = [device("player"), device("referee")];
  const id = await player.store.create("tally", blank("Ada"), "Made");
  const first = await readPortable(player.store, id, true);
  expect(await send(player, referee, id)).toMatchObject({ status: "new", added: 1 });
  expect(await readPortable(referee.store, id, true)).toEqual(first);
  expect(await send(player, referee, id)).toMatchObject({ status: "same", added: 0, updated: 0 });
  for (const text of "ab") {
    await player.store.change(id, "Marked", mark(text));
    expect(await send(player, referee, id)).toMatchObject({ status: "update", updated: 1 });
  }
  expect(await marksAt(referee.store, id)).toEqual(["a", "b"]);
  expect((await planImport(referee.store, { records: [first] })).items[0].status).toBe("older");
  await referee.store.change(id, "Marked", mark("c"));
  expect((await send(referee, player, id)).status).toBe("update");
});

test("where both have changed, each choice does what it says, and can be undone", async () => {
  const [player, referee] = [device("player"), device("referee")];
  const id = await player.store.create("tally", blank("Ada"), "Made");
  await send(player, referee, id);
  await player.store.change(id, "Theirs", mark("theirs"));
  await referee.store.change(id, "Mine", mark("mine"));
  expect(await send(player, referee, id, "mine")).toMatchObject({
    status: "conflict",
    differences: [{ field: "Marks", mine: "mine", theirs: "theirs" }],
    ids: [],
  });
  const both = await send(player, referee, id, "both");
  expect([await marksAt(referee.store, id), await marksAt(referee.store, both.ids[0])]).toEqual([
    ["mine"],
    ["theirs"],
  ]);
  expect((await send(player, referee, id, "both")).added).toBe(0);
  await both.undo();
  const taken = await send(player, referee, id, "theirs");
  expect(await marksAt(referee.store, id)).toEqual(["theirs"]);
  await taken.undo();
  expect([await marksAt(referee.store, id), await logOf(referee.store, id)]).toEqual([
    ["mine"],
    ["Made", "Mine"],
  ]);
  expect(await referee.store.count("library")).toBe(1);
});

test("a bad record is named with its field, and a failed import writes nothing", async () => {
  const [from, to] = [device("from"), device("to")];
  const good = await readPortable(from.store, await from.store.create("tally", blank("Ada"), "Made"), true);
  const bad = { ...good, id: "bad", value: { name: "Bo", marks: [3] } };
  const plan = await planImport(to.store, {
    records: [good, good, bad, { ...good, id: "new", format: 9 }, null],
  });
  expect(plan.items).toHaveLength(1);
  expect(plan.bad).toEqual([
    { name: "Bo", problem: expect.stringContaining("marks.0") },
    { name: "Ada", problem: expect.stringContaining("newer") },
    { name: "Record 5", problem: expect.any(String) },
  ]);
  failPuts("log");
  await expect(applyImport(to.store, plan, () => "theirs")).rejects.toThrow("full");
  expect(await to.store.count("library")).toBe(0);
});

test("an update to a hidden record stays hidden, and waits for the lock to open", async () => {
  const [player, referee] = [device("player"), await refereeAt("referee")];
  const id = await player.store.create("tally", blank("Ada"), "Made");
  await send(player, referee, id);
  await referee.store.hide({ ids: [id] });
  await player.store.change(id, "Marked", mark("a"));
  await referee.store.vault.lock();
  const whileLocked = await planImport(referee.store, {
    records: [await readPortable(player.store, id, true)],
  });
  expect(whileLocked).toMatchObject({ locked: 1, items: [], bad: [] });
  expect((await applyImport(referee.store, whileLocked, () => "theirs")).ids).toEqual([]);
  await unlock(referee.store, ours.key);
  expect((await send(player, referee, id)).status).toBe("update");
  expect([await marksAt(referee.vault, id), await referee.store.has(id)]).toEqual([["a"], false]);
});

test("hidden records reach a device with a key of its own, and one with none", async () => {
  const source = await refereeAt("source", foreign);
  const id = await source.vault.create("tally", blank("Spy"), "Made");
  await source.vault.change(id, "Marked", mark("a"));
  const arrival = await hiddenArrival(source, id, foreign.keyring);

  const other = await refereeAt("other");
  await other.store.vault.lock();
  expect((await planImport(other.store, arrival)).encrypted.state).toBe("needs-unlock");
  await unlock(other.store, ours.key);
  expect((await planImport(other.store, arrival)).encrypted.state).toBe("needs-key");
  await applyImport(
    other.store,
    await planImport(other.store, { ...arrival, key: foreign.key }),
    () => "theirs",
  );
  expect(await logOf(other.vault, id)).toEqual(["Made", "Marked"]);

  const empty = device("empty");
  const adopt = async () => applyImport(empty.store, await planImport(empty.store, arrival), () => "theirs");
  await (await adopt()).undo();
  expect(await readKeyring(empty.store.database)).toBeUndefined();
  await adopt();
  const vault = await unlock(empty.store, foreign.key);
  expect((await vault.list({ shelf: "library", limit: 9 })).found).toMatchObject([{ name: "Spy" }]);
  expect((await hiddenArrival(empty, id)).hidden[0].record.nonce).not.toBe(arrival.hidden[0].record.nonce);
  expect((await vault.read(id)).row).toMatchObject({ undo: [], value: { marks: ["a"] } });
});

test("a hidden copy that replaces a visible one is not written in the clear", async () => {
  const [source, other] = [await refereeAt("source"), await refereeAt("other")];
  const id = await source.store.create("tally", blank("Spy"), "Made");
  await send(source, other, id);
  await source.store.hide({ ids: [id] });
  await source.vault.change(id, "Marked", mark("secret"));
  const plan = await planImport(other.store, await hiddenArrival(source, id, ours.keyring));
  expect(plan).toMatchObject({ items: [], bad: [{ problem: expect.stringContaining("Hide it here") }] });
  await other.store.hide({ ids: [id] });
  await applyImport(
    other.store,
    await planImport(other.store, await hiddenArrival(source, id, ours.keyring)),
    () => "theirs",
  );
  expect([await other.store.has(id), await marksAt(other.vault, id)]).toEqual([false, ["secret"]]);
});

test("an update brings every log line, and shows long texts where they part", async () => {
  const [player, referee] = [device("player"), device("referee")];
  const id = await player.store.create("tally", blank("x".repeat(200)), "Made");
  await send(player, referee, id);
  await player.store.change(id, "First", mark("a"));
  const file = await readPortable(player.store, id, true);
  await player.store.change(id, "Second", (value) => ({ value: { ...value, name: `${value.name}!` } }));
  await applyImport(referee.store, await planImport(referee.store, { records: [file] }), () => "theirs");
  expect((await send(player, referee, id)).differences[0].theirs).toMatch(/^…x+!$/);
  expect((await logOf(referee.store, id)).filter((line) => !/imported/.test(line))).toEqual([
    "Made",
    "First",
    "Second",
  ]);
});

test("a good copy goes beside a damaged record, once, and brings a binned one back", async () => {
  const [from, to] = [device("from"), device("to")];
  const id = await from.store.create("tally", blank("Ada"), "Made");
  await send(from, to, id);
  await to.store.setBinned(id, true);
  await send(from, to, id);
  expect(await to.store.count("bin")).toBe(0);
  await to.store.database(async (db) => db.put("records", { ...(await db.get("records", id)), value: 7 }));
  expect([(await send(from, to, id)).status, (await send(from, to, id)).status]).toEqual(["new", "same"]);
  expect((await to.store.tables.get("records", id)).value).toBe(7);
});

test("while locked, hidden records that are already here are not said to be left out", async () => {
  const source = await refereeAt("source");
  const arrival = await hiddenArrival(
    source,
    await source.vault.create("tally", blank("Spy"), "Made"),
    ours.keyring,
  );
  const [same, other] = [device("same"), await refereeAt("other")];
  await applyImport(same.store, await planImport(same.store, arrival), () => "theirs");
  await other.store.vault.lock();
  expect([
    lockedOut(await planImport(same.store, arrival)),
    lockedOut(await planImport(other.store, arrival)),
  ]).toEqual([false, true]);
});
