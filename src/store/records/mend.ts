import { tableName } from "../database/commit";
import type { Database } from "../database/connect";
import type { Tables } from "../database/tables";
import { StorageError } from "../errors";
import type { Catalog } from "../kinds";
import { isHidden, readRecord, summaryOf } from "./loaded";
import { damagedSummary } from "./summaries";

/** A record that has lost its summary is in no list, so it is given one again. */
export async function mendSummaries(database: Database, tables: Tables, catalog: Catalog) {
  const hidden = isHidden({ tables });
  const [stored, listed] = await database((connection) => {
    const view = connection.transaction([tableName("records", hidden), tableName("summaries", hidden)]);
    const summaries = view.objectStore(tableName("summaries", hidden));
    return Promise.all([
      view.objectStore(tableName("records", hidden)).getAllKeys(),
      hidden ? summaries.getAllKeys() : summaries.index("shelf").getAllKeys(),
      view.done,
    ]);
  });
  const known = new Set(listed);
  for (const id of stored.filter((each) => !known.has(each)).map(String)) {
    const loaded = await readRecord(tables, catalog, id).catch((error) => {
      if (error instanceof StorageError) throw error;
    });
    const summaries = [loaded ? summaryOf(loaded) : damagedSummary(id)];
    await tables.commit([{ id, revision: loaded?.row.revision ?? "any", put: { summaries } }]);
  }
}
