import type { KindEntry } from "../../sheet/game";
import type { Named } from "../../sheet/kind";
import type { Collection } from "../../store";

/** Stores a kind's example, after any records that belong to it, and resolves to its id. */
export async function storeExample(collection: Collection, entry: KindEntry) {
  const { kind } = await entry.load();
  const create = (id: string, value: Named) => collection.create(id, value, "Started from the example");
  const value = (kind.example ?? kind.create)();
  return create(entry.id, (await kind.fillExample?.(value, create)) ?? value);
}
