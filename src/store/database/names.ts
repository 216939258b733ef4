import type { Table } from "./rows";

export const TABLES: Table[] = ["records", "summaries", "log", "states"];
/** The table that holds the wrapped key, and its one row's key. */
export const KEYRING = "keyring";

export const tableName = (table: Table, hidden: unknown) => (hidden ? `sealed-${table}` : table);
