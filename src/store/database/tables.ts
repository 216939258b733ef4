import type { ZodMiniType } from "zod/mini";
import { validate } from "../validate";
import type { RawWrite, Write } from "./commit";
import type { Database } from "./connect";
import { ROW_SCHEMAS, type Rows, type Table } from "./rows";

/** Checked rows in, checked rows out. */
export type Tables = {
  /** The key that encrypts the rows, if the tables are the vault's. */
  keyId?: string;
  get: <T extends Table>(table: T, key: IDBValidKey) => Promise<Rows[T] | undefined>;
  commit: (writes: readonly Write[]) => Promise<boolean>;
  /** The two halves of `commit`, for a transaction that spans visible and hidden tables. */
  prepare: (write: Write) => Promise<RawWrite>;
  commitPrepared: (writes: readonly RawWrite[], onProgress?: (share: number) => void) => Promise<boolean>;
};

export const checkRow = <T extends Table>(table: T, row: unknown) =>
  validate(ROW_SCHEMAS[table] as ZodMiniType, row) as Rows[T];

export function tablesOver(
  commit: Tables["commitPrepared"],
  announce: (ids: string[], made?: boolean, erased?: boolean) => void,
  prepare: Tables["prepare"],
  get: Tables["get"],
): Tables {
  async function commitPrepared(writes: readonly RawWrite[], onProgress?: (share: number) => void) {
    const written = await commit(writes, onProgress);
    const changed = writes.filter(({ put, erase }) => put || erase);
    if (written)
      announce(
        changed.map(({ id }) => id),
        changed.some(({ revision }) => !revision),
        changed.some(({ put }) => !put),
      );
    return written;
  }
  return {
    get,
    prepare,
    commitPrepared,
    commit: async (writes) => commitPrepared(await Promise.all(writes.map(prepare))),
  };
}

export const plainTables = (
  database: Database,
  commit: Tables["commitPrepared"],
  announce: (ids: string[]) => void,
) =>
  tablesOver(
    commit,
    announce,
    async (write) => write,
    async (table, key) => {
      const row = await database((connection) => connection.get(table, key));
      return row === undefined ? undefined : checkRow(table, row);
    },
  );
