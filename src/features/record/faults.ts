import { entryOf } from "../../sheet/catalog";
import type { Collection } from "../../store";
import { InvalidError, quietly } from "../../store";

const DAMAGED = "Damaged record";
const keyOf = (id: string) => `muster.damaged.${id}`;

/** Only a game's code can tell that a value is damaged, so the list goes by the revision that last failed to open. */
export async function noteDamage(collection: Collection, id: string) {
  const row = await collection.readRow(id).catch(() => undefined);
  if (row) quietly(() => localStorage.setItem(keyOf(id), `${row.revision}`));
}

export const forgetDamage = (id: string) => quietly(() => localStorage.removeItem(keyOf(id)));

async function faultOf(collection: Collection, id: string) {
  if (collection.unsaved().some((each) => each.id === id)) return;
  try {
    const row = await collection.readRow(id);
    if (!row) return DAMAGED;
    const entry = entryOf(row.kind);
    if (!entry || row.format > (entry.format ?? 1)) return "From a newer Muster";
    if (!row.format || localStorage.getItem(keyOf(id)) === `${row.revision}`) return DAMAGED;
  } catch (error) {
    if (error instanceof InvalidError) return DAMAGED;
  }
}

/** What is known to be wrong with each record, without loading any game. */
export async function faultsOf(collection: Collection, records: { id: string }[]) {
  const faults = new Map<string, string | undefined>();
  for (const { id } of records) faults.set(id, await faultOf(collection, id));
  return faults;
}
