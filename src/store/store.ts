import { type ReadonlySignal, signal } from "@preact/signals";
import { connect } from "./database/connect";
import type { Summary } from "./database/rows";
import type { Tables } from "./database/tables";
import { plainTables } from "./database/tables";
import { plainDrafts } from "./drafts/drafts";
import { plainKept } from "./drafts/kept";
import { createEvents } from "./events";
import type { Catalog } from "./kinds";
import type { Place } from "./records/bin";
import type { Move } from "./records/move";
import type { OpenRecord } from "./records/open-record";
import type { ChangeQueue } from "./records/queue";
import { type Collection, createRepository, type Shared } from "./records/repository";
import { countSummaries, glanceAtSummaries, listSummaries } from "./records/summaries";
import { unlistedIds } from "./records/unlisted";
import { createVault } from "./vault/vault";

/** One tab's way into the database of this name. A change waits for `beforeSaving`, so that it can be shown first. */
export function createStore(catalog: Catalog, name: string, beforeSaving?: () => Promise<unknown>) {
  const database = connect(name);
  // The database opens while the rest of the app loads. Whoever needs it later reports a failure.
  database(async () => {}).catch(() => {});
  const otherTabs = new BroadcastChannel(name);
  const { emit, subscribe } = createEvents();
  const stalled = signal<readonly OpenRecord[]>([]);
  let queue: ChangeQueue | undefined;

  function announce(ids: string[], made?: boolean, erased?: boolean) {
    otherTabs.postMessage(ids);
    emit({ type: "written", ids, by: "this tab", ...(made && { made }), ...(erased && { erased }) });
  }
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) =>
    emit({ type: "written", ids: data, by: "another tab" });
  subscribe((event) => {
    if (event.type === "written") queue?.refresh(event.ids, event.by === "this tab" && !event.erased);
    if (event.type === "woke") queue?.refresh();
  });

  function onStalled(records: OpenRecord[]) {
    const before = stalled.peek();
    if (records.length === before.length && records.every((each) => before.includes(each))) return;
    stalled.value = records;
    emit({ type: "stalled" });
  }

  const tables: Tables = plainTables(
    database,
    async (...work) => (await shared.editing()).commit(database, ...work),
    announce,
  );
  let code: Awaited<ReturnType<Shared["editing"]>> | undefined;
  const shared: Shared = {
    catalog,
    stalled,
    settled: () => queue?.settled(),
    async editing() {
      if (code) return code;
      const loaded = await import("./records/editing");
      const partners = loaded.partnerFinder({
        database,
        catalog,
        visible: tables,
        unlocked: () => vault.records.peek(),
      });
      queue ??= new loaded.ChangeQueue({ catalog, partners, onStalled, beforeSaving });
      code = { ...loaded, queue };
      return code;
    },
  };
  const vault = createVault({ shared, database, announce }, emit);
  const visible = createRepository(shared, {
    tables,
    drafts: plainDrafts,
    kept: plainKept,
    listStored: (query) => listSummaries(database, query),
  });

  const flush = async () => (await queue?.flush()) ?? true;

  async function move(hiding: boolean, what: Move) {
    const hidden = vault.records.peek();
    if (!hidden) throw new Error("Unlock the referee's screen first.");
    if (!(await flush())) throw new Error("There are changes that are not saved yet. Save those first.");
    const [from, to] = hiding ? [visible, hidden] : [hidden, visible];
    await (await shared.editing()).moveRecords(from.tables, to.tables, catalog, what);
    for (const id of what.ids) {
      from.drafts.settle(id, Number.MAX_SAFE_INTEGER);
      from.kept.forgetRecord(id);
    }
  }

  /** The collection that keeps a record. While locked, a hidden record is missing like any other. */
  async function collectionOf(id: string): Promise<Collection> {
    const hidden = vault.records.peek();
    if (!hidden) return visible;
    const unsaved = hidden.unsaved().some((each) => each.id === id);
    return unsaved || (await hidden.has(id).catch(() => true)) ? hidden : visible;
  }

  return {
    catalog,
    database,
    visible,
    vault,
    subscribe,
    collectionOf,
    hide: (what: Omit<Move, "withHistory">) => move(true, { ...what, withHistory: true }),
    /** Rewrites records and their histories in one transaction, while unlocked. */
    rework: (rework: Move["rework"]) => move(true, { ids: [], withHistory: true, rework }),
    reveal: (what: Move) => move(false, what),
    /** Bins, archives or brings back records, visible and hidden, in one transaction. */
    async shelve(ids: readonly string[], place: Place) {
      const { shelveAll } = await shared.editing();
      await shared.settled();
      const homed = ids.map(async (id) => ({ id, tables: (await collectionOf(id)).tables }));
      return shelveAll(await Promise.all(homed), place);
    },
    /** The open records whose changes the browser would not take. */
    stalled: stalled as ReadonlySignal<readonly OpenRecord[]>,
    /** Whether closing the tab now would lose something. */
    atRisk: () => queue?.atRisk ?? false,
    /** Tries again what storage refused, and resolves to whether every change asked for so far is saved. */
    flush,
    /** For a tab that has been asleep, and may have missed messages. */
    catchUp: () => emit({ type: "woke" }),
    mend: () =>
      unlistedIds(database, false)
        .then(async (ids) => ids.length && (await shared.editing()).mendSummaries(tables, catalog, ids))
        .catch(() => {}),
    /** The newest visible records at once, with no check of their rows and no wait for drafts. For a first paint alone. */
    glance: (limit: number) => glanceAtSummaries(database, limit),
    count: (shelf: Summary["shelf"]) => visible.recovered().then(() => countSummaries(database, shelf)),
    close: () => otherTabs.close(),
  };
}

export type Store = ReturnType<typeof createStore>;
