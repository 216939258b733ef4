import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { createKeyring, openKeyring, rewrapKeyring } from "../../src/store/vault/keyring";
import { eraseVault, writeKeyring } from "../../src/store/vault/keystore";
import { blank, databaseName, failPuts, logOf, mark, named, openTab, unlock } from "./support";

const { keyring, key, code } = await createKeyring("café au lait");

async function unlocked() {
  const store = openTab();
  await writeKeyring(store.database, keyring);
  return { store, vault: await unlock(store, key), database: await openDB(databaseName()) };
}

async function everythingIn(database) {
  const tables = await Promise.all([...database.objectStoreNames].map((name) => database.getAll(name)));
  return JSON.stringify([tables, { ...localStorage }]);
}

test("either secret opens the key, however it is typed, and a wrong one says so", async () => {
  expect(keyring.passphrase.rounds).toBe(600_000);
  expect((await openKeyring(keyring, { passphrase: "cafe\u0301 au lait " })).key.extractable).toBe(false);
  await expect(openKeyring(keyring, { passphrase: "cafe au lait" })).rejects.toThrow("Wrong passphrase");
  const copied = code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l");
  const changed = await rewrapKeyring(keyring, { code: copied }, "another one");
  await expect(openKeyring(changed.keyring, { passphrase: "café au lait" })).rejects.toThrow("Wrong");

  const { store, vault } = await unlocked();
  const id = await vault.create("tally", blank("Ada"), "Made");
  const again = await unlock(store, await openKeyring(changed.keyring, { passphrase: "another one" }));
  expect((await again.read(id)).value.name).toBe("Ada");
});

test("hiding leaves no plain trace, and keeps the log and undo", async () => {
  const { store, vault, database } = await unlocked();
  const id = await store.create("tally", blank("SECRET name"), "SECRET made");
  await store.change(id, "SECRET label", mark("SECRET mark"));
  await store.hide({ ids: [id] });
  expect(await everythingIn(database)).not.toContain("SECRET");
  expect([await store.has(id), await store.count("library")]).toEqual([false, 0]);
  expect(await logOf(vault, id)).toEqual(["SECRET made", "SECRET label"]);
  expect(await (await vault.open(id)).stepHistory("undo")).toBe("SECRET label");

  await store.reveal({ ids: [id], withHistory: false });
  expect([await vault.has(id), await logOf(store, id)]).toEqual([false, []]);
  expect(await everythingIn(database)).not.toMatch(/SECRET (mark|label)/);
});

test("a move that fails half-way leaves the record where it was", async () => {
  const { store, vault } = await unlocked();
  const id = await store.create("tally", blank("Ada"), "Made");
  failPuts("sealed-log");
  await expect(store.hide({ ids: [id] })).rejects.toThrow("full");
  expect([await store.has(id), await vault.has(id)]).toEqual([true, false]);
});

test("every write has its own nonce, and a row opens only under its own id", async () => {
  const { vault, database } = await unlocked();
  const [one, other] = [
    await vault.create("tally", blank("A"), "Made"),
    await vault.create("tally", blank("B"), "Made"),
  ];
  const first = await database.get("sealed-records", one);
  await vault.change(one, "Marked", mark("a"));
  expect((await database.get("sealed-records", one)).nonce).not.toBe(first.nonce);

  for (const table of ["sealed-records", "sealed-summaries"])
    await database.put(table, { ...(await database.get(table, one)), id: other });
  await expect(vault.read(other)).rejects.toThrow("damaged");
  const { found } = await vault.list({ shelf: "library", limit: 9 });
  expect(found.map(({ name }) => name)).toEqual(["A", "Damaged record"]);
});

test("a draft is encrypted, and comes back at the next unlock", async () => {
  const { store, vault, database } = await unlocked();
  const record = await vault.open(await vault.create("tally", blank(), "Made"));
  const failing = failPuts("sealed-records");
  record.change("Renamed", named("SECRET"), { typing: true });
  expect(await store.flush()).toBe(false);
  await vi.waitFor(() => expect(Object.keys(localStorage)).toHaveLength(1));
  expect(await everythingIn(database)).not.toContain("SECRET");
  failing.mockRestore();
  expect((await (await unlock(openTab(), key)).open(record.id)).value.value.name).toBe("SECRET");
});

test("a key is never overwritten by another, and once erased it writes nothing", async () => {
  const { store, vault, database } = await unlocked();
  await expect(writeKeyring(store.database, { ...keyring, id: "other" })).rejects.toThrow("Another tab");
  await vault.create("tally", blank("A"), "Made");
  await eraseVault(store.database);
  (await vault.start("tally", blank())).change("Marked", mark("a"));
  await store.flush();
  for (const name of database.objectStoreNames) expect(await database.count(name), name).toBe(0);
});
