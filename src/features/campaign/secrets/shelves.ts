import type { Collection, Summary } from "../../../store";

/** The summaries of a collection's records, deleted ones too. */
export async function everyIn(collection: Collection, kinds?: readonly string[]): Promise<Summary[]> {
  const shelves = await Promise.all(
    (["library", "bin"] as const).map((shelf) => collection.list({ shelf, kinds, limit: 1e9 })),
  );
  return shelves.flatMap(({ found }) => found).filter(({ kind }) => kind);
}
