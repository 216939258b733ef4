import type { Write } from "../database/commit";
import type { Tables } from "../database/tables";
import { logPages, readLog } from "../history/log";
import { readStates } from "../history/stacks";
import { type Catalog, formatOf, readValue, type Value } from "../kinds";
import { validate } from "../validate";
import { type Loaded, readRecord, summaryOf } from "./loaded";

export type Move = {
  ids: readonly string[];
  withHistory: boolean;
  /** For records that refer to a moved one: what each must now say. Those not among `ids` stay where they are. */
  amend?: ReadonlyMap<string, (value: Value) => Value>;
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
  { ids, withHistory, amend }: Move,
) {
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
    const plans = await Promise.all([...new Set([...ids, ...(amend?.keys() ?? [])])].map(plan));
    if (await to.commitPrepared(await Promise.all(plans.flat()))) return;
  }
  throw new Error("The record is being changed in another tab. Try again in a moment.");
}
