import type { Collection, Query } from "../../store";

/** The summaries of a collection's records, deleted ones too. */
export async function listWithBin(collection: Collection, query?: Omit<Query, "shelf">) {
  const shelves = await Promise.all(
    (["library", "bin"] as const).map((shelf) => collection.list({ shelf, ...query })),
  );
  return shelves.flatMap(({ found }) => found);
}
