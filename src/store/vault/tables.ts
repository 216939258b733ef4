import type { RawWrite, Write } from "../database/commit";
import { commit } from "../database/commit";
import type { Database } from "../database/connect";
import { TABLES, tableName } from "../database/names";
import type { Table } from "../database/rows";
import { checkRow, type Tables, tablesOver } from "../database/tables";
import { decrypt, type Encrypted, encrypt } from "./cipher";
import type { DataKey } from "./keyring";

/** What stays readable in a hidden row: its key in the table, and the revision that `commit` checks. */
type Label = { id: string; page?: number; revision?: number };
export type EncryptedRow = Label & Encrypted;

function labelOf({ id, page, revision }: Label): Label {
  if (page !== undefined) return { id, page };
  return revision === undefined ? { id } : { id, revision };
}

const placeOf = (table: Table, row: Label) => [table, ...Object.values(labelOf(row))].join("/");

export const decryptRow = async <T extends Table>({ key }: DataKey, table: T, row: EncryptedRow) =>
  checkRow(table, await decrypt(key, placeOf(table, row), row));

/** The same four tables with a cipher around each row. */
export function encryptedTables(
  database: Database,
  dataKey: DataKey,
  announce: (ids: string[]) => void,
): Tables {
  async function prepare(write: Write): Promise<RawWrite> {
    if (!write.put) return { ...write, keyId: dataKey.id };
    const put: RawWrite["put"] = {};
    for (const table of TABLES) {
      const rows: Label[] = write.put[table] ?? [];
      put[table] = await Promise.all(
        rows.map(async (row) => ({
          ...labelOf(row),
          ...(await encrypt(dataKey.key, placeOf(table, row), row)),
        })),
      );
    }
    return { ...write, put, keyId: dataKey.id };
  }
  const tables = tablesOver(
    (...work) => commit(database, ...work),
    announce,
    prepare,
    async (table, key) => {
      const row = await database((connection) => connection.get(tableName(table, true), key));
      return row === undefined ? undefined : decryptRow(dataKey, table, row);
    },
  );
  return { ...tables, keyId: dataKey.id };
}
