import { isAhead } from "../clock";
import type { Write } from "../database/commit";
import type { Summary } from "../database/rows";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";

/** Lists records that are dated ahead of the clock as changed just now, in the order given, so later changes pass them. */
export async function redate(tables: Tables, newestFirst: readonly Summary[]) {
  const now = Date.now();
  const writes: Write[] = [];
  for (const { id } of newestFirst.filter(({ order }) => isAhead(-order))) {
    // The row is read first, so that its revision vouches for the summary.
    const row = await tables.get("records", id).catch(unlessDamaged);
    const summary = await tables.get("summaries", id).catch(unlessDamaged);
    if (!row || !summary || !isAhead(-summary.order)) continue;
    const summaries = [{ ...summary, order: writes.length + 1 - now }];
    writes.push({ id, revision: row.revision, put: { summaries } });
  }
  if (writes.length) await tables.commit(writes);
}
