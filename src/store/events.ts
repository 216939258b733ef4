export type StoreEvent =
  /** Records were written or erased. `made` says that this tab stored one that was not there before, and `erased` that it took one away. */
  | {
      type: "written";
      ids: readonly string[];
      by: "this tab" | "another tab";
      made?: boolean;
      erased?: boolean;
    }
  /** Storage has begun or ceased to refuse changes, so lists have other unsaved records to show. */
  | { type: "stalled" }
  /** The tab was asleep, and may have missed any write. */
  | { type: "woke" }
  | { type: "unlocked" }
  | { type: "locked" };

export function createEvents() {
  const listeners = new Set<(event: StoreEvent) => void>();
  return {
    emit(event: StoreEvent) {
      for (const listener of [...listeners]) listener(event);
    },
    /** Returns the way to stop listening. */
    subscribe(listener: (event: StoreEvent) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
