import type { Write } from "../database/commit";
import { unlessDamaged } from "../errors";
import { logPages, readLog } from "../history/log";
import { type Loaded, summaryOf } from "../history/steps";
import type { RecordRepository } from "./repository";

/** A record's log and undo states, as rows to write. */
export async function historyOf({ tables }: RecordRepository, { row }: Loaded) {
  const states = await Promise.all(
    [...row.undo, ...row.redo].map((revision) =>
      tables.get("states", [row.id, revision]).catch(unlessDamaged),
    ),
  );
  return {
    log: logPages(row.id, await readLog(tables, row.id, 0, row.logLength)),
    states: states.flatMap((state) => state ?? []),
  };
}

/** The write that makes a record anew in other tables, and the one that erases it from these. */
async function planMove(from: RecordRepository, id: string, withHistory: boolean) {
  const loaded = await from.read(id);
  const { row } = loaded;
  const moved = {
    ...row,
    revision: row.revision + 1,
    typing: null,
    ...(!withHistory && { logLength: 0, undo: [], redo: [] }),
  };
  const put = {
    records: [moved],
    summaries: [summaryOf(loaded)],
    ...(withHistory && (await historyOf(from, loaded))),
  };
  const writes: [Write, Write] = [
    { id, revision: 0, put },
    { id, revision: row.revision, erase: true },
  ];
  return writes;
}

const MAX_TRIES = 20;

/** Hides or reveals records in one transaction, so that each exists exactly once whatever happens. */
export async function moveRecords(
  from: RecordRepository,
  to: RecordRepository,
  ids: readonly string[],
  withHistory: boolean,
) {
  if (!(await from.flush())) throw new Error("There are changes that are not saved yet. Save those first.");
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const plans = await Promise.all(ids.map((id) => planMove(from, id, withHistory)));
    const writes = plans.flatMap(([make, erase]) => [to.tables.prepare(make), from.tables.prepare(erase)]);
    if (await to.tables.commitPrepared(await Promise.all(writes))) {
      for (const id of ids) from.drafts.settle(id, Number.MAX_SAFE_INTEGER);
      return;
    }
  }
  throw new Error("The record is being changed in another tab. Try again in a moment.");
}
