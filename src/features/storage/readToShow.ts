import { wholeKind } from "../../sheet/catalog";
import { behindCurtain } from "../../sheet/curtain";
import { factsOf, type Named } from "../../sheet/kind";
import type { Collection } from "../../store";
import { unlessUnreadable } from "../../store";
import { store } from "./store";

const readAnywhere = async (id: string) => (await store.collectionOf(id)).read(id);

async function readLinked(ids: readonly string[]) {
  const linked = new Map<string, Named>();
  for (const id of ids)
    try {
      linked.set(id, (await readAnywhere(id)).value);
    } catch (error) {
      unlessUnreadable(error);
    }
  return linked;
}

/** A record as a card or a paper shows it: up to date with its links, and behind this phone's curtain. */
export async function readToShow(collection: Collection, id: string) {
  const { row, value: stored } = await collection.read(id);
  const { entry, kind } = await wholeKind(row.kind);
  const current = kind.withLinked?.(stored, await readLinked(kind.summarize(stored).links ?? [])) ?? stored;
  const value = behindCurtain(kind, id, current);
  return { row, entry, kind, current, value, facts: factsOf(kind, value) };
}
