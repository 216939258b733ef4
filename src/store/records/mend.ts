import type { Tables } from "../database/tables";
import { unlessUnreadable } from "../errors";
import type { Catalog } from "../kinds";
import { readRecord, summaryOf } from "./loaded";
import { damagedSummary } from "./summaries";

/** Gives each of these records a summary again. */
export async function mendSummaries(tables: Tables, catalog: Catalog, ids: readonly string[]) {
  for (const id of ids) {
    const loaded = await readRecord(tables, catalog, id).catch(unlessUnreadable);
    const summaries = [loaded ? summaryOf(loaded) : damagedSummary(id)];
    await tables.commit([{ id, revision: loaded?.row.revision ?? "any", put: { summaries } }]);
  }
}
