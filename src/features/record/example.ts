import type { KindEntry } from "../../sheet/game";
import type { Collection } from "../../store";

/** Stores a kind's example, and resolves to its id. */
export async function storeExample(collection: Collection, entry: KindEntry) {
  const { kind } = await entry.load();
  return collection.create(entry.id, (kind.example ?? kind.create)(), "Started from the example");
}
