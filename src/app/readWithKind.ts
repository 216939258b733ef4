import { NewerError } from "../store/errors";
import type { Place } from "./place";
import { entryOf } from "./store";

/** A kind with its screens, of which the store knows nothing. */
export async function wholeKind(id: string) {
  const entry = entryOf(id);
  if (!entry) throw new NewerError();
  return { entry, kind: (await entry.load()).kind };
}

export async function readWithKind(place: Place, id: string) {
  const { row, value } = await place.read(id);
  return { row, value, ...(await wholeKind(row.kind)) };
}
