import { unwrap } from "idb";
import type { Database } from "./database";
import type { Rows, Table } from "./rows";

export type Write = {
  id: string;
  /** The revision that this write was worked out from; 0 for a record that must not exist yet. */
  revision: number;
  /** Removes the record with its summary and history, before any `put`. */
  erase?: boolean;
  put?: { [T in Table]?: Rows[T][] };
  dropStates?: number[];
};

const TABLES: Table[] = ["records", "summaries", "log", "states"];

/** Writes all or nothing. False means that a record has moved on, and nothing was written. */
export const commit = (database: Database, writes: readonly Write[]) =>
  database(async (connection) => {
    const transaction = connection.transaction(TABLES, "readwrite", { durability: "strict" });
    const table = (name: Table) => transaction.objectStore(name);
    const write = async () => {
      const stored = await Promise.all(writes.map(({ id }) => table("records").get(id)));
      if (writes.some(({ revision }, at) => (stored[at]?.revision ?? 0) !== revision)) return false;
      // A failed request aborts the transaction, so `done` speaks for them all.
      const raw = (name: Table) => unwrap(table(name));
      for (const { id, erase, put = {}, dropStates = [] } of writes) {
        for (const name of TABLES) {
          if (erase) raw(name).delete(IDBKeyRange.bound(...keysOf(name, id)));
          for (const row of put[name] ?? []) raw(name).put(row);
        }
        for (const revision of dropStates) raw("states").delete([id, revision]);
      }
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
