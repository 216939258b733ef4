import { computed, effect, signal } from "@preact/signals";
import { connect } from "./database";
import { plainDrafts } from "./drafts";
import { createKeeper, type Keeper } from "./keeper";
import type { KindList } from "./kinds";
import type { Summary } from "./rows";
import { countSummaries, listSummaries, type Query } from "./summaries";
import { plainTables } from "./tables";

/** One tab's way into the database of this name. */
export function createStore(kinds: KindList, name: string, database = connect(name)) {
  const otherTabs = new BroadcastChannel(name);
  /** Goes up whenever any tab writes, so that lists know to read again. */
  const writes = signal(0);

  function announce(ids: string[]) {
    otherTabs.postMessage(ids);
    noticeWrite(ids);
  }
  const keeper = createKeeper(plainTables(database, announce), plainDrafts, kinds);
  /** This one, and while they are unlocked the hidden records' too. */
  const keepers = signal<readonly Keeper[]>([keeper]);

  function noticeWrite(ids?: string[]) {
    writes.value = writes.peek() + 1;
    for (const each of keepers.peek()) each.refresh(ids);
  }

  /** Returns the way to let go again. A keeper with changes that storage refuses is kept for the retry. */
  function attach(other: Keeper) {
    keepers.value = [...keepers.peek(), other];
    return async () => {
      await other.flush();
      const stop = effect(() => {
        if (other.stalled.value.length) return;
        keepers.value = keepers.peek().filter((each) => each !== other);
        queueMicrotask(() => stop());
      });
    };
  }

  otherTabs.onmessage = (event: MessageEvent<string[]>) => noticeWrite(event.data);

  return {
    ...keeper,
    ...{ database, announce, kinds, attach, writes, hidden: false },
    stalled: computed(() => keepers.value.flatMap((each) => each.stalled.value)),
    atRisk: () => keepers.peek().some((each) => each.atRisk()),
    flush: async () => (await Promise.all(keepers.peek().map((each) => each.flush()))).every(Boolean),
    /** For a tab that has been asleep, and may have missed messages. */
    catchUp: () => noticeWrite(),
    list: (query: Query) => keeper.recovered.then(() => listSummaries(database, query)),
    count: (shelf: Summary["shelf"]) => keeper.recovered.then(() => countSummaries(database, shelf)),
    close: () => otherTabs.close(),
  };
}

export type Store = ReturnType<typeof createStore>;
