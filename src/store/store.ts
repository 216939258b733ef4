import { computed, effect, signal } from "@preact/signals";
import { connect } from "./database/connect";
import type { Summary } from "./database/rows";
import { plainTables } from "./database/tables";
import { plainDrafts } from "./drafts/drafts";
import type { KindList } from "./kinds";
import { mendSummaries } from "./records/mend";
import { createRepository, type RecordRepository } from "./records/repository";
import { countSummaries, listSummaries, type Query, withUnsaved } from "./records/summaries";

/** One tab's way into the database of this name. */
export function createStore(kinds: KindList, name: string, database = connect(name)) {
  const otherTabs = new BroadcastChannel(name);
  /** Goes up whenever any tab writes, so that lists know to read again. */
  const writes = signal(0);

  function announce(ids: string[]) {
    otherTabs.postMessage(ids);
    noticeWrite(ids);
  }
  const repository = createRepository(plainTables(database, announce), plainDrafts, kinds);
  const attached = signal<readonly { keyId: string; repository: RecordRepository }[]>([]);
  /** This one, and while they are unlocked the hidden records' too. */
  const keepers = computed(() => [
    ...new Set([repository, ...attached.value.map((each) => each.repository)]),
  ]);
  const stalled = computed(() => keepers.value.flatMap((each) => each.stalled.value));
  // Lists show unsaved records too, so they are read again when there is one more or fewer.
  computed(() => stalled.value.length).subscribe((count) => {
    if (count || writes.peek()) writes.value = writes.peek() + 1;
  });

  function noticeWrite(ids?: string[]) {
    writes.value = writes.peek() + 1;
    for (const each of keepers.peek()) each.refresh(ids);
  }

  /** A repository with changes that storage refuses outlasts `close`, and is taken up again when its key comes back. */
  function attach(keyId: string, make: () => RecordRepository) {
    const waiting = attached
      .peek()
      .find((each) => each.keyId === keyId && each.repository.stalled.peek().length);
    const entry = { keyId, repository: waiting?.repository ?? make() };
    attached.value = [...attached.peek(), entry];
    async function close() {
      await entry.repository.flush();
      const stop = effect(() => {
        if (entry.repository.stalled.value.length) return;
        attached.value = attached.peek().filter((each) => each !== entry);
        queueMicrotask(() => stop());
      });
    }
    return { repository: entry.repository, close };
  }

  otherTabs.onmessage = (event: MessageEvent<string[]>) => noticeWrite(event.data);

  return {
    ...repository,
    ...{ database, announce, kinds, attach, writes, stalled, hidden: false },
    atRisk: () => keepers.peek().some((each) => each.atRisk()),
    flush: async () => (await Promise.all(keepers.peek().map((each) => each.flush()))).every(Boolean),
    /** For a tab that has been asleep, and may have missed messages. */
    catchUp: () => noticeWrite(),
    async list(query: Query) {
      await repository.recovered;
      return withUnsaved(await listSummaries(database, query), repository.unsaved(), query);
    },
    mend: () => mendSummaries(database, repository, false).catch(() => {}),
    count: (shelf: Summary["shelf"]) => repository.recovered.then(() => countSummaries(database, shelf)),
    close: () => otherTabs.close(),
  };
}

export type Store = ReturnType<typeof createStore>;
