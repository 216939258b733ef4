import { computed, effect, signal } from "@preact/signals";
import { connect } from "./database";
import { plainDrafts } from "./drafts";
import { createKeeper, type Keeper } from "./keeper";
import type { KindList } from "./kinds";
import { mendSummaries } from "./mend";
import type { Summary } from "./rows";
import { countSummaries, listSummaries, type Query, withUnsaved } from "./summaries";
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
  const attached = signal<readonly { keyId: string; keeper: Keeper }[]>([]);
  /** This one, and while they are unlocked the hidden records' too. */
  const keepers = computed(() => [...new Set([keeper, ...attached.value.map((each) => each.keeper)])]);
  const stalled = computed(() => keepers.value.flatMap((each) => each.stalled.value));
  // Lists show unsaved records too, so they are read again when there is one more or fewer.
  computed(() => stalled.value.length).subscribe((count) => {
    if (count || writes.peek()) writes.value = writes.peek() + 1;
  });

  function noticeWrite(ids?: string[]) {
    writes.value = writes.peek() + 1;
    for (const each of keepers.peek()) each.refresh(ids);
  }

  /** A keeper with changes that storage refuses outlasts `close`, and is taken up again when its key comes back. */
  function attach(keyId: string, make: () => Keeper) {
    const waiting = attached.peek().find((each) => each.keyId === keyId && each.keeper.stalled.peek().length);
    const entry = { keyId, keeper: waiting?.keeper ?? make() };
    attached.value = [...attached.peek(), entry];
    async function close() {
      await entry.keeper.flush();
      const stop = effect(() => {
        if (entry.keeper.stalled.value.length) return;
        attached.value = attached.peek().filter((each) => each !== entry);
        queueMicrotask(() => stop());
      });
    }
    return { keeper: entry.keeper, close };
  }

  otherTabs.onmessage = (event: MessageEvent<string[]>) => noticeWrite(event.data);

  return {
    ...keeper,
    ...{ database, announce, kinds, attach, writes, stalled, hidden: false },
    atRisk: () => keepers.peek().some((each) => each.atRisk()),
    flush: async () => (await Promise.all(keepers.peek().map((each) => each.flush()))).every(Boolean),
    /** For a tab that has been asleep, and may have missed messages. */
    catchUp: () => noticeWrite(),
    async list(query: Query) {
      await keeper.recovered;
      return withUnsaved(await listSummaries(database, query), keeper.unsaved(), query);
    },
    mend: () => mendSummaries(database, keeper, false).catch(() => {}),
    count: (shelf: Summary["shelf"]) => keeper.recovered.then(() => countSummaries(database, shelf)),
    close: () => otherTabs.close(),
  };
}

export type Store = ReturnType<typeof createStore>;
