import type { Database } from "../database/connect";
import { KEYRING, TABLES, tableName } from "../database/names";
import { validate } from "../validate";
import { forgetEncryptedDrafts } from "./drafts";
import { forgetEncryptedKept } from "./kept";
import { type Keyring, keyringSchema } from "./keyring";

export async function readKeyring(database: Database): Promise<Keyring | undefined> {
  const row = await database((connection) => connection.get(KEYRING, KEYRING));
  return row === undefined ? undefined : validate(keyringSchema, row);
}

/** Stores a keyring in place of the one with the id `over`, or of none. Another tab's key is never overwritten. */
export async function writeKeyring(database: Database, keyring: Keyring, over?: string) {
  const written = await database(async (connection) => {
    const { store, done } = connection.transaction(KEYRING, "readwrite", { durability: "strict" });
    const write = async () =>
      (await store.get(KEYRING))?.id === over && Boolean(await store.put(keyring, KEYRING));
    return (await Promise.all([write(), done]))[0];
  });
  if (!written) throw new Error("Another tab has set a passphrase meanwhile. Reload, and use that one.");
}

export async function eraseVault(database: Database) {
  const names = [KEYRING, ...TABLES.map((table) => tableName(table, true))];
  await database(async (connection) => {
    const transaction = connection.transaction(names, "readwrite", { durability: "strict" });
    await Promise.all([...names.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  });
  forgetEncryptedDrafts();
  forgetEncryptedKept();
}
