import type { RecordRow, Summary } from "../database/rows";
import type { Tables } from "../database/tables";
import { MissingError } from "../errors";
import { newId } from "../ids";
import { type Catalog, formatOf, loadKind, readValue, type StoredKind, type Value } from "../kinds";
import { validate } from "../validate";

/** A record as read: migrated, valid, with its kind loaded, and with the tables that keep it. */
export type Loaded = { row: RecordRow; kind: StoredKind; value: Value; tables: Tables };

export const isHidden = ({ tables }: Pick<Loaded, "tables">) => tables.keyId !== undefined;

export async function loadRow(tables: Tables, catalog: Catalog, row: RecordRow): Promise<Loaded> {
  const { id, kind } = await loadKind(catalog, row);
  return { row: { ...row, kind: id }, kind, value: readValue(kind, row), tables };
}

export async function readRecord(tables: Tables, catalog: Catalog, id: string) {
  const row = await tables.get("records", id);
  if (!row) throw new MissingError();
  return loadRow(tables, catalog, row);
}

/** The record as it is stored now. One that has not moved on is not validated again. */
export async function readAgain(known: Loaded, catalog: Catalog) {
  const row = await known.tables.get("records", known.row.id);
  if (!row && known.row.revision) throw new MissingError();
  const unchanged = !row || (row.revision === known.row.revision && row.copy === known.row.copy);
  return unchanged ? known : loadRow(known.tables, catalog, row);
}

/** A record that is not stored yet. Its first change stores it. */
export function unstored(
  tables: Tables,
  id: string,
  kindId: string,
  kind: StoredKind,
  blank: Value,
  owed?: RecordRow["owed"],
): Loaded {
  const value = validate(kind.schema, blank);
  const history = { revision: 0, stamp: 0, copy: newId(4), versions: {}, logLength: 0, undo: [], redo: [] };
  const row = { id, kind: kindId, format: formatOf(kind), binned: false, ...history, typing: null, value };
  return { row: owed ? { ...row, owed } : row, kind, value, tables };
}

export const shelfOf = ({ binned, archived }: RecordRow): Summary["shelf"] =>
  binned ? "bin" : archived ? "archive" : "library";

export function summaryOf({ row, kind, value }: Omit<Loaded, "tables">): Summary {
  const { name, line, links } = kind.summarize(value);
  return {
    id: row.id,
    kind: row.kind,
    shelf: kind.deviceOnly ? "device" : shelfOf(row),
    order: -Math.min(row.stamp, Date.now()),
    name,
    line,
    ...(links?.length && { links }),
  };
}
