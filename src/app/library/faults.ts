import { InvalidError } from "../../store/errors";
import type { Place } from "../place";
import { entryOf } from "../store";

const DAMAGED = "Damaged record";
const keyOf = (id: string) => `muster.damaged.${id}`;

/** Only a game's code can tell that a value is damaged, so the list goes by the revision that last failed to open. */
export async function noteDamage(place: Place, id: string) {
  try {
    localStorage.setItem(keyOf(id), `${(await place.tables.get("records", id))?.revision}`);
  } catch {}
}

async function faultOf(place: Place, id: string) {
  try {
    const row = await place.tables.get("records", id);
    if (!row) return;
    const entry = entryOf(row.kind);
    if (!entry || row.format > (entry.format ?? 1)) return "From a newer Muster";
    if (!row.format || localStorage.getItem(keyOf(id)) === `${row.revision}`) return DAMAGED;
  } catch (error) {
    if (error instanceof InvalidError) return DAMAGED;
  }
}

/** What is known to be wrong with each record, without loading any game. */
export async function faultsOf(place: Place, records: { id: string }[]) {
  const faults = new Map<string, string | undefined>();
  for (const { id } of records) faults.set(id, await faultOf(place, id));
  return faults;
}
