import type { Summary } from "../database/rows";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";
import type { Catalog } from "../kinds";
import { readRecord, summaryOf } from "../records/loaded";

/** Files each record of a retired kind under its successor. Its id, log, Undo and versions stay as they are. */
export async function convertRetired(tables: Tables, catalog: Catalog, summaries: readonly Summary[]) {
  for (const { id } of summaries.filter(({ kind }) => catalog.retired?.has(kind))) {
    const record = await readRecord(tables, catalog, id).catch(unlessDamaged);
    if (!record) continue;
    const { revision } = record.row;
    const put = { records: [{ ...record.row, revision: revision + 1 }], summaries: [summaryOf(record)] };
    await tables.commit([{ id, revision, put }]);
  }
}
