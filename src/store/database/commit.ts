import { unwrap } from "idb";
import type { Database } from "./connect";
import { KEYRING, TABLES, tableName } from "./names";
import type { Rows, Table } from "./rows";

export type Write = {
  id: string;
  /** The revision that this write was worked out from; 0 for a record that must not exist yet. */
  revision: number | "any";
  /** A write with neither `erase` nor `put` only checks the revision. `erase` removes the record with its summary and history, before any `put`. */
  erase?: boolean;
  put?: { [T in Table]?: Rows[T][] };
  dropStates?: number[];
};

/** A write with its rows as they are stored. One for the hidden tables names the key that encrypted them. */
export type RawWrite = Omit<Write, "put"> & {
  put?: { [T in Table]?: object[] };
  keyId?: string;
  /** The keyring to store with it, if there is none. */
  installKeyring?: object;
  /** Takes that keyring away again, if no hidden record is left. */
  dropKeyringIfEmpty?: boolean;
};

const BATCH = 250;

const namesFor = ({ keyId }: RawWrite) => [
  ...TABLES.map((table) => tableName(table, keyId)),
  ...(keyId ? [KEYRING] : []),
];

/** Writes all or nothing. False means that a record has moved on, and nothing was written. */
export const commit = (
  database: Database,
  writes: readonly RawWrite[],
  onProgress?: (share: number) => void,
) =>
  database(async (connection) => {
    const names = [...new Set(writes.flatMap(namesFor))];
    const transaction = connection.transaction(names, "readwrite", { durability: "strict" });
    const table = (name: Table, keyId?: string) => transaction.objectStore(tableName(name, keyId));
    const write = async () => {
      const keys = names.includes(KEYRING) ? transaction.objectStore(KEYRING) : undefined;
      const held = await keys?.get(KEYRING);
      const keyring = held ?? writes.find(({ installKeyring }) => installKeyring)?.installKeyring;
      if (writes.some(({ keyId }) => keyId && keyId !== keyring?.id))
        throw new Error("The key has been erased.");
      const stored = await Promise.all(writes.map(({ id, keyId }) => table("records", keyId).get(id)));
      if (writes.some(({ revision }, at) => revision !== "any" && revision !== (stored[at]?.revision ?? 0)))
        return false;
      if (keyring && !held) await keys?.put(keyring, KEYRING);
      for (const [at, { id, keyId, erase, put = {}, dropStates = [] }] of writes.entries()) {
        // A failed request aborts the transaction, so `done` speaks for them all.
        const raw = (name: Table) => unwrap(table(name, keyId));
        for (const name of TABLES) {
          if (erase) raw(name).delete(IDBKeyRange.bound(...keysOf(name, id)));
          for (const row of put[name] ?? []) raw(name).put(row);
        }
        for (const revision of dropStates) raw("states").delete([id, revision]);
        if (at % BATCH === BATCH - 1) {
          // Waiting on a request keeps the transaction open while the screen draws.
          await table("records", keyId).count(id);
          onProgress?.(at / writes.length);
        }
      }
      if (
        writes.some(({ dropKeyringIfEmpty }) => dropKeyringIfEmpty) &&
        !(await table("records", KEYRING).count())
      )
        await keys?.clear();
      // Left to itself, a transaction waits to hear of each write before it asks to commit.
      transaction.commit?.();
      return true;
    };
    const abort = (error: unknown) => {
      // An error thrown between requests would otherwise let the earlier ones commit.
      try {
        transaction.abort();
      } catch {}
      throw error;
    };
    const [written] = await Promise.all([write().catch(abort), transaction.done]);
    return written;
  });

const keysOf = (table: Table, id: string): [IDBValidKey, IDBValidKey] =>
  table === "log" || table === "states" ? [[id], [id, Infinity]] : [id, id];
