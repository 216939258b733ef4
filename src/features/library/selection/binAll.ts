import { listOf, plural } from "../../../rules/text";
import type { Collection, Summary } from "../../../store";
import type { Notice } from "../../../ui/notice";
import { restoreOffer } from "../../record";

/** Deletes records together, and resolves to a notice whose one Restore brings them all back. */
export async function binAll(collection: Collection, records: readonly Summary[]): Promise<Notice> {
  const ids = records.map(({ id }) => id);
  const { moved, damaged } = await collection.setAllBinned(ids, true);
  const unsaved = collection.unsaved().map(({ id }) => id);
  const stayed = records.filter(
    ({ id }) => damaged.includes(id) || (unsaved.includes(id) && !moved.includes(id)),
  );
  const left = stayed.length
    ? `${listOf(stayed.map(({ name }) => name))} could not go in the bin. Use Delete in ${stayed.length > 1 ? "their own menus" : "its own menu"}.`
    : "";
  if (!moved.length) throw new Error(left || "Those records have been deleted already.");
  const text =
    `${plural(moved.length, "record")} ${moved.length > 1 ? "are" : "is"} in the bin. ${left}`.trim();
  return restoreOffer(collection, moved, text, () => collection.setAllBinned(moved, false));
}
