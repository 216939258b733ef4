import { NewerError } from "../../store/errors";
import type { Collection } from "./addresses";
import { entryOf } from "./store";

/** A kind with its screens, of which the store knows nothing. */
export async function wholeKind(id: string) {
  const entry = entryOf(id);
  if (!entry) throw new NewerError();
  return { entry, kind: (await entry.load()).kind };
}

export async function readWithKind(collection: Collection, id: string) {
  const { row, value } = await collection.read(id);
  return { row, value, ...(await wholeKind(row.kind)) };
}
