import type { Records } from "../../sheet/records";
import type { OpenRecord } from "../../store";
import { unlessUnreadable } from "../../store";
import { store } from "./store";

/** Keeps records open wherever they are, following each that is hidden, revealed or brought back. */
export const hold: Records["hold"] = (kind, ids, onHeld) => {
  const held = new Map<string, OpenRecord>();
  let wanted = true;
  let told = false;
  let turn = Promise.resolve();

  /** Resolves to whether the record held under this id is now another. */
  async function follow(id: string) {
    const collection = await store.collectionOf(id);
    const before = held.get(id);
    if (before?.hidden === collection.hidden) return false;
    const record = await collection.open(id).catch(unlessUnreadable);
    before?.release();
    held.delete(id);
    if (record && record.stored.peek().row.kind === kind) held.set(id, record);
    else if (record) record.release();
    return held.get(id) !== before;
  }

  function followAll(some: readonly string[]) {
    turn = turn
      .then(async () => {
        const changed = await Promise.all([...new Set(told ? some : ids)].map(follow));
        if (wanted && (!told || changed.includes(true))) onHeld(new Map(held));
        told = true;
      })
      // Storage that is not answering is asked again at its next event.
      .catch(() => {});
  }

  followAll(ids);
  const stop = store.subscribe((event) =>
    followAll(event.type === "written" ? ids.filter((id) => event.ids.includes(id)) : ids),
  );
  return () => {
    wanted = false;
    stop();
    turn.then(() => {
      for (const record of held.values()) record.release();
    });
  };
};
