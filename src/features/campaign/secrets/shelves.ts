import type { Collection } from "../../../store";
import { listWithBin } from "../../storage";

/** The summaries of a collection's records, deleted ones too, but none too damaged to tell its kind. */
export const everyIn = async (collection: Collection, kinds?: readonly string[]) =>
  (await listWithBin(collection, { kinds })).filter(({ kind }) => kind);
