import type { ReadonlySignal } from "@preact/signals";
import { isAhead } from "../clock";
import type { RecordRow } from "../database/rows";
import type { Tables } from "../database/tables";
import type { Drafts } from "../drafts/drafts";
import type { Kept } from "../drafts/kept";
import type { Result } from "../history/change";
import { newId } from "../ids";
import type { Catalog, Value } from "../kinds";
import type * as Editing from "./editing";
import type { OpenRecord } from "./open-record";
import { type Listing, type Query, withUnsaved } from "./summaries";

/** What the library and the vault share in one tab. */
export type Shared = {
  catalog: Catalog;
  editing: () => Promise<typeof Editing & { queue: Editing.ChangeQueue }>;
  /** Resolves once the changes asked for so far are saved or held up. */
  settled: () => Promise<void> | undefined;
  stalled: ReadonlySignal<readonly OpenRecord[]>;
};

type Parts = { tables: Tables; drafts: Drafts; kept: Kept; listStored: (query: Query) => Promise<Listing> };

/** Everything that can be done to records, over one set of tables. Each reading waits for the changes before it. */
export function createRepository({ catalog, editing, settled, stalled }: Shared, parts: Parts) {
  const { tables, drafts, kept } = parts;

  /** A draft that cannot be applied now stays for the next start. */
  const recover = () =>
    drafts
      .all()
      .then(async (all) => {
        if (!all.length) return;
        const { recoverDraft, queue } = await editing();
        await Promise.allSettled(all.map((draft) => recoverDraft({ tables, drafts, catalog, queue }, draft)));
      })
      .catch(() => {});

  let recovering: Promise<void> | undefined;
  const recovered = () => (recovering ??= recover());

  const afterChanges =
    <Given extends unknown[], T>(work: (...given: Given) => Promise<T>) =>
    async (...given: Given) => {
      await recovered();
      await settled();
      return work(...given);
    };

  const stalledHere = () =>
    stalled.peek().filter(({ stored }) => stored.peek().tables.keyId === tables.keyId);

  const unsaved = () =>
    stalledHere()
      .filter(({ lost }) => !lost.peek())
      .map(({ summary }) => summary);

  let redating = false;
  async function redate(shelf: Query["shelf"]) {
    redating = true;
    try {
      await (await import("./redate")).redate(tables, (await parts.listStored({ shelf })).found);
    } catch {
      // The next list tries again.
    }
    redating = false;
  }

  async function list(asked: Query) {
    const query = { ...asked, wordsOf: catalog.wordsOf };
    const listing = await parts.listStored(query);
    // The list does not wait: the write has it read again.
    if (!redating && isAhead(-(listing.found[0]?.order ?? 0))) redate(query.shelf);
    return withUnsaved(listing, unsaved(), query);
  }

  async function start(kindId: string, value: Value, owed?: RecordRow["owed"], id = newId()) {
    const { queue, loadKind, unstored } = await editing();
    const { kind } = await loadKind(catalog, { kind: kindId });
    return queue.hold(unstored(tables, id, kindId, kind, value, owed), drafts);
  }

  async function open(id: string) {
    const [{ queue, readRecord }] = await Promise.all([editing(), recovered()]);
    return queue.hold(queue.findWaiting(id, tables.keyId) ?? (await readRecord(tables, catalog, id)), drafts);
  }

  async function changeOnce(record: OpenRecord, label: string, apply: (latest: Value) => Result) {
    try {
      await record.change(label, apply).saved;
    } finally {
      record.release();
    }
  }

  return {
    hidden: tables.keyId !== undefined,
    tables,
    drafts,
    kept,
    recovered,
    unsaved,
    read: afterChanges(async (id: string) => (await editing()).readRecord(tables, catalog, id)),
    /** The row alone, which even a record of an unknown kind or a newer format has. */
    readRow: afterChanges((id: string) => tables.get("records", id)),
    has: async (id: string) => Boolean(await tables.get("records", id)),
    list: afterChanges(list),
    /** Opens a record for a screen, which calls its `release` when it is done. */
    open,
    /** Like `open`, for a record that will be stored at its first change. With `owed`, it is a mirror. */
    start,
    change: async (id: string, label: string, apply: (latest: Value) => Result) =>
      changeOnce(await open(id), label, apply),
    /** Resolves to the new record's id. One that storage refuses can be opened all the same. */
    async create(kindId: string, value: Value, label: string) {
      const record = await start(kindId, value);
      const saved = changeOnce(record, label, (latest) => ({ value: latest, final: true }));
      await Promise.race([saved, record.retry().then(() => (record.failure.peek() ? undefined : saved))]);
      return record.id;
    },
    setBinned: afterChanges(async (id: string, binned: boolean) =>
      (await editing()).setBinned(tables, id, binned),
    ),
    setAllBinned: afterChanges(async (ids: readonly string[], binned: boolean) =>
      (await editing()).shelveAll(
        ids.map((id) => ({ id, tables })),
        { binned },
      ),
    ),
    async destroy(id: string) {
      if (await (await editing()).destroy(tables, id)) kept.forgetRecord(id);
    },
    /** For a record that cannot go to the bin, because it is damaged or storage is full. */
    async erase(id: string) {
      await (await editing()).erase(tables, id);
      kept.forgetRecord(id);
      await stalledHere()
        .find((record) => record.id === id)
        ?.discard();
    },
    readLog: async (id: string, from: number, to: number) => (await editing()).readLog(tables, id, from, to),
  };
}

/** A record repository: the library's, or the one behind the referee's lock. */
export type Collection = ReturnType<typeof createRepository>;
