import type { ZodMiniType } from "zod/mini";
import { commit, type Write } from "./commit";
import type { Database } from "./database";
import { ROW_SCHEMAS, type Rows, type Table } from "./rows";
import { validate } from "./validate";

/** Checked rows in, checked rows out. */
export type Tables = {
  get: <T extends Table>(table: T, key: IDBValidKey) => Promise<Rows[T] | undefined>;
  commit: (writes: readonly Write[]) => Promise<boolean>;
};

export const checkRow = <T extends Table>(table: T, row: unknown) =>
  validate(ROW_SCHEMAS[table] as ZodMiniType, row) as Rows[T];

export function plainTables(database: Database, announce: (ids: string[]) => void): Tables {
  return {
    async get(table, key) {
      const row = await database((connection) => connection.get(table, key));
      return row === undefined ? undefined : checkRow(table, row);
    },
    async commit(writes) {
      const written = await commit(database, writes);
      if (written) announce(writes.map(({ id }) => id));
      return written;
    },
  };
}
