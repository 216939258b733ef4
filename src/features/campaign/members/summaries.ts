import type { Summary } from "../../../store";
import { unlessUnreadable } from "../../../store";
import { store } from "../../storage";

/** A record as a list knows it. One that is erased or damaged has no summary. */
export type Known = {
  id: string;
  hidden: boolean;
  summary?: Summary;
  fault?: "erased" | "damaged";
  /** While unlocked, the hidden records that link to it. */
  linking: Summary[];
};

/** Reads these records' summaries by id, so the size of the library does not matter. */
export async function readKnown(ids: readonly string[]): Promise<Known[]> {
  const vault = store.vault.records.peek();
  const behindLock = vault ? [...(await vault.summaries()), ...vault.unsaved()] : [];
  const hiddenById = new Map(behindLock.map((each) => [each.id, each]));
  const linkers = [...hiddenById.values()].filter(({ shelf, links }) => shelf !== "bin" && links?.length);
  const unsaved = store.visible.unsaved();
  return Promise.all(
    ids.map(async (id) => {
      const hidden = hiddenById.has(id);
      const known = { id, hidden, linking: linkers.filter(({ links }) => links?.includes(id)) };
      const summary =
        hiddenById.get(id) ??
        unsaved.find((each) => each.id === id) ??
        (await store.visible.tables.get("summaries", id).catch(unlessUnreadable));
      if (summary?.kind) return { ...known, summary };
      const erased = !hidden && (await store.visible.has(id).catch(unlessUnreadable)) === false;
      return { ...known, fault: erased ? "erased" : "damaged" };
    }),
  );
}
