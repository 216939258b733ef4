import type { KindEntry } from "../../sheet/game";
import type { Named } from "../../sheet/kind";
import { openRecord, store } from "../storage";

/** Opens the record of this kind that is about another, and starts it if there is none. */
export async function openOffshoot(entry: KindEntry, id: string, value: Named) {
  const collection = entry.hiddenOnly ? store.vault.records.peek() : store.visible;
  const { from } = (await entry.load()).kind;
  if (!collection || !from) throw new Error("Unlock the referee's screen first.");
  const [known] = (await collection.list({ shelf: "library", kinds: [entry.id], link: id, limit: 1 })).found;
  openRecord(collection, known?.id ?? (await collection.create(entry.id, from(value, id), "Started")));
}
