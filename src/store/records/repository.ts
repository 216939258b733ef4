import { computed, signal } from "@preact/signals";
import type { Tables } from "../database/tables";
import type { Draft, Drafts } from "../drafts/drafts";
import { patched } from "../drafts/patch";
import { recoverDraft } from "../drafts/recover";
import { readLog } from "../history/log";
import { type Loaded, type Result, summaryOf, unstored } from "../history/steps";
import { newId } from "../ids";
import { type KindList, loadKind, type Value } from "../kinds";
import { OpenRecord } from "./open-record";
import { destroy, erase, readRecord, setBinned } from "./stored";

/** Everything that can be done to records, over one set of tables. */
export function createRepository(tables: Tables, drafts: Drafts, kinds: KindList) {
  const read = (id: string) => readRecord(tables, kinds, id);
  const opened = signal<readonly OpenRecord[]>([]);
  const holders = new WeakMap<OpenRecord, number>();

  /** One queue for each record, kept while a screen holds it or a change waits in it. */
  function hold(loaded: Loaded) {
    const kept = opened.peek().filter((each) => holders.get(each) || each.waiting.peek());
    const known = kept.find(({ id }) => id === loaded.row.id);
    const live = known ?? new OpenRecord({ tables, drafts, read }, loaded);
    holders.set(live, (holders.get(live) ?? 0) + 1);
    opened.value = known ? kept : [...kept, live];
    // Another tab may have written between the read and now, when nobody was listening.
    live.refresh();
    return live;
  }

  const release = (live: OpenRecord) => void holders.set(live, (holders.get(live) ?? 1) - 1);

  /** Typing that storage still refuses waits like any other change, so that it shows and is not outdated unseen. */
  async function recover(draft: Draft) {
    const refused = await recoverDraft(tables, drafts, kinds, draft);
    if (!refused?.fields.length) return;
    const live = hold(refused.record);
    const retype = (latest: Value) => ({ value: refused.fields.reduce<unknown>(patched, latest) as Value });
    live.change(draft.label, retype, true).saved.catch(() => {});
    release(live);
  }

  /** A draft that cannot be applied now stays for the next start. */
  const recovered = drafts.all().then((all) => Promise.allSettled(all.map(recover)));

  const stalled = computed(() => opened.value.filter((live) => live.failure.value));

  const start = async (kindId: string, value: Value) =>
    hold(unstored(newId(), kindId, await loadKind(kinds, kindId), value));

  async function open(id: string) {
    await recovered;
    const unsaved = opened.peek().find((each) => each.id === id && each.waiting.peek());
    return hold(unsaved?.stored.peek() ?? (await read(id)));
  }

  async function changeOnce(live: OpenRecord, label: string, apply: (latest: Value) => Result) {
    try {
      await live.change(label, apply).saved;
      return live.id;
    } finally {
      release(live);
    }
  }

  return {
    tables,
    drafts,
    recovered,
    read,
    has: async (id: string) => Boolean(await tables.get("records", id)),
    /** Opens a record for a screen, which calls `release` when it is done. */
    open,
    /** Like `open`, for a record that will be stored at its first change. */
    start,
    release,
    change: async (id: string, label: string, apply: (latest: Value) => Result) =>
      changeOnce(await open(id), label, apply),
    /** A record that storage refuses can be opened all the same. */
    async create(kindId: string, value: Value, label: string) {
      const live = await start(kindId, value);
      const saved = changeOnce(live, label, (latest) => ({ value: latest, final: true }));
      await Promise.race([saved, live.retry().then(() => (live.failure.peek() ? undefined : saved))]);
      return live.id;
    },
    setBinned: (id: string, binned: boolean) => setBinned(tables, id, binned),
    destroy: (id: string) => destroy(tables, id),
    /** For a record that cannot go to the bin, because it is damaged or storage is full. */
    async erase(id: string) {
      await erase(tables, id);
      await stalled
        .peek()
        .find((live) => live.id === id)
        ?.discard();
    },
    readLog: (id: string, from: number, to: number) => readLog(tables, id, from, to),
    /** The open records whose changes the browser would not take. */
    stalled,
    unsaved: () =>
      stalled
        .peek()
        .filter((live) => !live.lost.peek())
        .map((live) => summaryOf({ ...live.stored.peek(), value: live.value.peek() })),
    atRisk: () => opened.peek().some((live) => live.atRisk),
    /** Resolves to whether every change asked for so far is saved. */
    flush: async () => (await Promise.all(opened.peek().map((live) => live.retry()))).every(Boolean),
    /** Has open records catch up: those named, or all. */
    refresh(ids?: readonly string[]) {
      for (const live of opened.peek())
        if (holders.get(live) && (!ids || ids.includes(live.id))) live.refresh();
    },
  };
}

export type RecordRepository = ReturnType<typeof createRepository>;
