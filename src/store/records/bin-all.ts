import type { Write } from "../database/commit";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";
import { shelved } from "./bin";

/** Moves several records in one transaction. It passes over any that is there already or gone, and lists the damaged. */
export async function setAllBinned(tables: Tables, ids: readonly string[], binned: boolean) {
  for (;;) {
    const damaged: string[] = [];
    const writes: Write[] = [];
    for (const id of ids) {
      const both = await Promise.all([tables.get("records", id), tables.get("summaries", id)]).catch(
        unlessDamaged,
      );
      const [row, summary] = both ?? [];
      if (!both || !row !== !summary) damaged.push(id);
      else if (row && summary && row.binned !== binned) writes.push(shelved(row, summary, binned));
    }
    if (!writes.length || (await tables.commit(writes)))
      return { moved: writes.map(({ id }) => id), damaged };
  }
}
