import type { Write } from "../database/commit";
import type { RecordRow, Summary } from "../database/rows";
import type { Tables } from "../database/tables";
import { MissingError, unlessDamaged } from "../errors";
import { shelfOf } from "./loaded";

/** Where a record is kept. One that leaves the bin goes back to the library or the archive, whichever it came from. */
export type Place = { binned: boolean } | { archived: boolean };

export function shelved(row: RecordRow, summary: Summary, place: Place): Write {
  const { archived, ...rest } = { ...row, ...place, revision: row.revision + 1 };
  const moved = { ...rest, ...(archived && { archived }) };
  const put = { records: [moved], summaries: [{ ...summary, shelf: shelfOf(moved) }] };
  return { id: row.id, revision: row.revision, put };
}

/** Moves a record to the bin or back. It needs no game code, so it works on a record that cannot be opened. */
export async function setBinned(tables: Tables, id: string, binned: boolean) {
  for (;;) {
    const [row, summary] = await Promise.all([tables.get("records", id), tables.get("summaries", id)]);
    if (!row || !summary) throw new MissingError();
    if (await tables.commit([shelved(row, summary, { binned })])) return;
  }
}

/** Deletes whatever is stored under an id, sound or not. */
export const erase = (tables: Tables, id: string) => tables.commit([{ id, revision: "any", erase: true }]);

/** Deletes a record for good, unless another tab has taken it out of the bin. Resolves to whether it is gone. */
export async function destroy(tables: Tables, id: string) {
  for (;;) {
    const row = await tables.get("records", id).catch(unlessDamaged);
    if (!row) return erase(tables, id);
    if (!row.binned) return false;
    if (await tables.commit([{ id, revision: row.revision, erase: true }])) return true;
  }
}
