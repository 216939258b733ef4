import { dequal } from "dequal";
import type { Write } from "../database/commit";
import type { LogEntry, RecordRow, StateRow } from "../database/rows";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";
import { logPages, readLog } from "../history/log";
import { EXCHANGES_KEPT, readStates, stackOf } from "../history/stacks";
import { newId } from "../ids";
import { type Catalog, formatOf, loadKind, readValue, type Value } from "../kinds";
import { validate } from "../validate";
import { isHidden, type Loaded, loadRow, summaryOf, unstored } from "./loaded";

/** A kept state, at today's format. A new one has no revision yet. */
export type KeptState = Omit<StateRow, "id" | "revision" | "format" | "value"> & {
  revision?: number;
  value: Value;
};

/** A record with all of its history, to be changed in place. The stacks have their nearest state last. */
export type Reworked = Pick<RecordRow, "covertSteps" | "binned"> & {
  readonly id: string;
  /** Where it is to be kept. */
  hidden: boolean;
  value: Value;
  log: LogEntry[];
  undo: KeptState[];
  redo: KeptState[];
  exchanged: KeptState[];
  /** The new value is news to other copies of the record, and not only a rewriting of its past. */
  counts?: boolean;
  erased?: boolean;
};

/** What may be done to records within the transaction of a move. */
export type Workbench = {
  /** Undefined for a record that is missing or damaged. */
  open: (id: string) => Promise<Reworked | undefined>;
  /** Makes a hidden record. */
  start: (kindId: string, value: Value) => Promise<Reworked>;
};

async function withHistory(record: Loaded): Promise<Reworked> {
  const { row, kind, value, tables } = record;
  const states = new Map<number, KeptState>();
  for (const { id: _, format, ...state } of await readStates(record))
    try {
      states.set(state.revision, { ...state, value: readValue(kind, { ...state, format }) });
    } catch {
      // It counts as missing.
    }
  const statesOf = (revisions: number[]) => revisions.flatMap((each) => states.get(each) ?? []);
  // Undo stops at a damaged state, so nothing beyond one can be reached.
  const reachable = (stack: number[]) =>
    statesOf(stack.slice(stack.findLastIndex((each) => !states.has(each)) + 1));
  return {
    id: row.id,
    hidden: isHidden(record),
    binned: row.binned,
    covertSteps: row.covertSteps,
    value,
    log: await readLog(tables, row.id, 0, row.logLength),
    undo: reachable(row.undo),
    redo: reachable(stackOf(row, "redo")),
    exchanged: statesOf(row.exchanged ?? []),
  };
}

function rowsOf({ row: stored, kind, value: earlier }: Loaded, next: Reworked): Write["put"] {
  const { covertSteps: _, exchangedAsIs, ...before } = stored;
  const { id, copy, versions } = before;
  const format = formatOf(kind);
  const states = new Map<number, StateRow>();
  let last = before.revision;
  const keep = (state: KeptState) => {
    const revision = state.revision ?? ++last;
    states.set(revision, { ...state, id, revision, format, value: validate(kind.schema, state.value) });
    return revision;
  };
  const base = exchangedAsIs && next.counts ? [{ label: "", versions, value: earlier }] : [];
  // An exchanged state that is also a step is kept as the step.
  const exchanged = [...next.exchanged, ...base].slice(-EXCHANGES_KEPT).map(keep);
  const stacks = { undo: next.undo.map(keep), redo: next.redo.map(keep) };
  const value = validate(kind.schema, next.value);
  const row = {
    ...before,
    ...stacks,
    ...((before.exchanged || exchanged.length) && { exchanged }),
    ...(next.counts
      ? { versions: { ...versions, [copy]: (versions[copy] ?? 0) + 1 } }
      : exchangedAsIs && { exchangedAsIs }),
    ...(next.covertSteps && { covertSteps: next.covertSteps }),
    stamp: before.stamp || Date.now(),
    revision: last + 1,
    binned: next.binned,
    logLength: next.log.length,
    typing: null,
    format,
    value,
  };
  return {
    records: [row],
    summaries: [summaryOf({ row, kind, value })],
    log: logPages(id, next.log),
    states: [...states.values()],
  };
}

/** `prepare` sets each record up as it is opened. `writes` gives all that has been done, for one transaction. */
export function workbench(
  catalog: Catalog,
  places: { visible: Tables; hidden: Tables },
  prepare: (record: Reworked) => void,
) {
  const opened = new Map<string, Promise<Reworked | undefined>>();
  const held = new Map<string, { stored: Loaded; was?: Reworked; now: Reworked }>();

  async function read(id: string) {
    for (const tables of [places.visible, places.hidden]) {
      const row = await tables.get("records", id).catch(unlessDamaged);
      const stored = row && (await loadRow(tables, catalog, row).catch(unlessDamaged));
      if (!stored) continue;
      const was = await withHistory(stored);
      const now = { ...was };
      prepare(now);
      held.set(id, { stored, was, now });
      return now;
    }
  }

  const bench: Workbench = {
    open: (id) => opened.get(id) ?? (opened.set(id, read(id)).get(id) as ReturnType<typeof read>),
    async start(kindId, value) {
      const { kind } = await loadKind(catalog, { kind: kindId });
      const stored = unstored(places.hidden, newId(), kindId, kind, value);
      const now = await withHistory(stored);
      held.set(now.id, { stored, now });
      return now;
    },
  };

  const writes = () =>
    [...held.values()].flatMap(({ stored, was, now }) => {
      const here: Write = { id: now.id, revision: stored.row.revision };
      if (dequal(was, now)) return stored.tables.prepare(here);
      if (now.erased) return was ? stored.tables.prepare({ ...here, erase: true }) : [];
      const put = rowsOf(stored, now);
      if (now.hidden === isHidden(stored)) return stored.tables.prepare({ ...here, erase: true, put });
      const to = now.hidden ? places.hidden : places.visible;
      return [to.prepare({ id: now.id, revision: 0, put }), stored.tables.prepare({ ...here, erase: true })];
    });
  return { bench, writes, has: (id: string) => held.has(id) };
}
