import type { RawWrite } from "../database/commit";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";
import { type Place, shelved } from "./bin";

/**
 * Moves several records, visible or hidden, in one transaction. It passes over any that is there already or gone,
 * and lists the damaged.
 */
export async function shelveAll(records: readonly { id: string; tables: Tables }[], place: Place) {
  for (;;) {
    const damaged: string[] = [];
    const writes: RawWrite[] = [];
    for (const { id, tables } of records) {
      const both = await Promise.all([tables.get("records", id), tables.get("summaries", id)]).catch(
        unlessDamaged,
      );
      const [row, summary] = both ?? [];
      const there = "binned" in place ? row?.binned === place.binned : !row?.archived === !place.archived;
      if (!both || !row !== !summary) damaged.push(id);
      else if (row && summary && !there) writes.push(await tables.prepare(shelved(row, summary, place)));
    }
    if (!writes.length || (await records[0]?.tables.commitPrepared(writes)))
      return { moved: writes.map(({ id }) => id), damaged };
  }
}
