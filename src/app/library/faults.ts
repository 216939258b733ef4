import { quietly } from "../../store/drafts";
import { InvalidError } from "../../store/errors";
import type { Place } from "../place";
import { entryOf } from "../store";

const DAMAGED = "Damaged record";
const keyOf = (id: string) => `muster.damaged.${id}`;

/** Only a game's code can tell that a value is damaged, so the list goes by the revision that last failed to open. */
export async function noteDamage(place: Place, id: string) {
  const row = await place.tables.get("records", id).catch(() => undefined);
  if (row) quietly(() => localStorage.setItem(keyOf(id), `${row.revision}`));
}

export const forgetDamage = (id: string) => quietly(() => localStorage.removeItem(keyOf(id)));

async function faultOf(place: Place, id: string) {
  if (place.unsaved().some((each) => each.id === id)) return;
  try {
    const row = await place.tables.get("records", id);
    if (!row) return DAMAGED;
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
