import type { Write } from "./commit";
import { MissingError } from "./errors";
import type { Keeper } from "./keeper";
import { logPages, readLog } from "./log";
import type { Rows } from "./rows";
import { summaryOf } from "./steps";

/** The write that makes a record anew in other tables, and the one that erases it from these. */
async function planMove(from: Keeper, id: string, withHistory: boolean) {
  const loaded = await from.read(id);
  const { row } = loaded;
  if (!row.revision) throw new MissingError();
  const log = withHistory ? await readLog(from.tables, id, 0, row.logLength) : [];
  const [undo, redo] = withHistory ? [row.undo, row.redo] : [[], []];
  const states = await Promise.all(
    [...undo, ...redo].map((revision) => from.tables.get("states", [id, revision])),
  );
  const moved = { ...row, revision: row.revision + 1, logLength: log.length, undo, redo, typing: null };
  const put = {
    records: [moved],
    summaries: [summaryOf(loaded)],
    log: logPages(id, log),
    states: states.filter((state): state is Rows["states"] => Boolean(state)),
  };
  const writes: [Write, Write] = [
    { id, revision: 0, put },
    { id, revision: row.revision, erase: true },
  ];
  return writes;
}

const MAX_TRIES = 20;

/** Hides or reveals records in one transaction, so that each exists exactly once whatever happens. */
export async function moveRecords(from: Keeper, to: Keeper, ids: readonly string[], withHistory: boolean) {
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
