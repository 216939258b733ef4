import type { Collection } from "../../store";
import { type Notice, notice, showProblem } from "../../ui/notice";
import { store } from "../storage";

/** A notice that offers to restore deleted records. It goes once they are all erased, in any tab. */
export function restoreOffer(
  collection: Collection,
  ids: readonly string[],
  text: string,
  restore: () => Promise<unknown>,
) {
  const offer: Notice = { text, action: { label: "Restore", run: () => restore().catch(showProblem) } };
  const stop = store.subscribe(async () => {
    if (notice.peek() !== offer) return stop();
    for (const id of ids) if (await collection.has(id).catch(() => true)) return;
    if (notice.peek() === offer) notice.value = undefined;
  });
  return offer;
}
