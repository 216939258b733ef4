import type { Write } from "../database/commit";
import type { Tables } from "../database/tables";
import { logPages, readLog } from "../history/log";
import { readStates } from "../history/stacks";
import { type Catalog, formatOf, readValue, type Value } from "../kinds";
import { validate } from "../validate";
import { type Loaded, readRecord, summaryOf } from "./loaded";
import { type Reworked, type Workbench, workbench } from "./rework";

export type Move = {
  ids: readonly string[];
  withHistory: boolean;
  /** For records that refer to a moved one: what each must now say. Those not among `ids` stay where they are. */
  amend?: ReadonlyMap<string, (value: Value) => Value>;
  /** Changes other records, and any history, in the same transaction. It is run again if another tab gets in first. */
  rework?: (bench: Workbench) => Promise<void>;
};

/** A record's log and undo states, as rows to write. */
export async function historyOf(record: Loaded) {
  const { row, tables } = record;
  return {
    log: logPages(row.id, await readLog(tables, row.id, 0, row.logLength)),
    states: await readStates(record),
  };
}

/** A record's rows at its next revision. Its undo states are amended too, or Undo would take the amendment back. */
async function rewritten(record: Loaded, withHistory: boolean, amend?: (value: Value) => Value) {
  const { kind } = record;
  const amended = <Row extends { format: number; value?: unknown }>(row: Row): Row =>
    amend
      ? { ...row, format: formatOf(kind), value: validate(kind.schema, amend(readValue(kind, row))) }
      : row;
  const row = {
    ...amended(record.row),
    revision: record.row.revision + 1,
    typing: null,
    ...(!withHistory && { logLength: 0, undo: [], redo: [], exchanged: [] }),
  };
  const { log, states } = withHistory ? await historyOf(record) : { log: [], states: [] };
  const summary = summaryOf({ row, kind, value: amend?.(record.value) ?? record.value });
  return { records: [row], summaries: [summary], log, states: states.map(amended) };
}

const MAX_TRIES = 20;

/** Hides or reveals records in one transaction, so that each exists exactly once whatever happens. */
export async function moveRecords(
  from: Tables,
  to: Tables,
  catalog: Catalog,
  { ids, withHistory, amend, rework }: Move,
) {
  const hiding = to.keyId !== undefined;
  const places = hiding ? { visible: from, hidden: to } : { visible: to, hidden: from };
  /** What `plan` does, for a record that is opened on the workbench. */
  function prepare(record: Reworked) {
    const change = amend?.get(record.id);
    const moves = ids.includes(record.id);
    if (moves) record.hidden = hiding;
    if (moves && !withHistory) Object.assign(record, { log: [], undo: [], redo: [], exchanged: [] });
    if (!change) return;
    record.value = change(record.value);
    for (const stack of ["undo", "redo", "exchanged"] as const)
      record[stack] = record[stack].map((state) => ({ ...state, value: change(state.value) }));
  }
  async function plan(id: string) {
    const record = await readRecord(from, catalog, id);
    const moves = ids.includes(id);
    const put = await rewritten(record, withHistory || !moves, amend?.get(id));
    const here: Write = { id, revision: record.row.revision };
    return moves
      ? [to.prepare({ id, revision: 0, put }), from.prepare({ ...here, erase: true })]
      : [from.prepare({ ...here, put })];
  }
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { bench, writes, has } = workbench(catalog, places, prepare);
    await rework?.(bench);
    const rest = [...new Set([...ids, ...(amend?.keys() ?? [])])].filter((id) => !has(id));
    const plans = await Promise.all(rest.map(plan));
    const all = await Promise.all([...plans.flat(), ...writes()]);
    if (!all.some(({ put, erase }) => put || erase) || (await to.commitPrepared(all))) return;
  }
  throw new Error("The record is being changed in another tab. Try again in a moment.");
}
