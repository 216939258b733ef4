import { timeOf } from "../clock";
import type { Write } from "../database/commit";
import type { LogEntry, RecordRow, StateRow } from "../database/rows";
import { formatOf, type Value } from "../kinds";
import { type Loaded, summaryOf } from "../records/loaded";
import { fieldsChanged } from "./carry";
import { extendLog } from "./log";
import { EXCHANGES_KEPT, retainedRevisions } from "./stacks";

export type LogLine = Omit<LogEntry, "at">;

/** One record's next revision, worked out in full before any transaction opens. */
export type Step = { after: Loaded; write: Write; label: string };

type Revision = Pick<RecordRow, "stamp" | "undo" | "redo" | "typing"> & {
  value: Value;
  /** What the state that this revision leaves behind says of the change. */
  change: Pick<StateRow, "label" | "step" | "with" | "from" | "about" | "at">;
  log: LogLine[];
  /** The log's last entry belongs to the step that this one replaces. */
  replacesLine?: boolean;
  /** A mirror's owner made the change, so it is not owed to her. */
  fromOwner?: boolean;
  /** The number of the delivery that this change reverses. */
  undoes?: number;
};

const MOST_LINES = 50;
const MOST_LETTERS = 1000;

/** A change to a mirror is numbered and owed in the very transaction that makes it. */
function owing({ row: { owed }, value }: Loaded, next: Revision) {
  if (!owed || next.fromOwner) return undefined;
  const changed = fieldsChanged(without(value, "notes"), without(next.value, "notes"));
  if (!Object.keys({ ...changed.before, ...changed.after }).length) return undefined;
  const lines = next.log
    .filter(({ side }) => !side)
    .slice(0, MOST_LINES)
    .map(({ text }) => text.slice(0, MOST_LETTERS));
  const label = (next.log[0]?.replay ? lines[0] : undefined) ?? next.change.label;
  const sent = owed.sent + 1;
  const delivery = { number: sent, label, lines, ...changed, ...(next.undoes && { undoes: next.undoes }) };
  return { owed: { sent, waiting: [...owed.waiting, delivery] } };
}

const without = (value: object, field: string) =>
  Object.fromEntries(Object.entries(value).filter(([key]) => key !== field));

export async function revise(before: Loaded, next: Revision): Promise<Step> {
  const { kind, tables } = before;
  const owes = owing(before, next);
  const { exchangedAsIs, ...row } = { ...before.row, ...owes };
  if (exchangedAsIs) row.exchanged = [...(row.exchanged ?? []), row.revision].slice(-EXCHANGES_KEPT);
  const { value, change, undo, redo, typing } = next;
  const format = formatOf(kind);
  const stamp = Math.max(row.stamp, next.stamp);
  const at = timeOf(stamp);
  const entries = next.log.map((line) => ({ at, ...line }));
  const log = await extendLog(tables, before.row, row.logLength - (next.replacesLine ? 1 : 0), entries);
  const revision = row.revision + 1;
  const versions = { ...row.versions, [row.copy]: (row.versions[row.copy] ?? 0) + 1 };
  const after = {
    ...before,
    value,
    row: { ...row, format, revision, stamp, versions, logLength: log.length, undo, redo, typing, value },
  };
  log.carryTo(after.row);
  const kept = new Set(retainedRevisions(after.row));
  const states = kept.has(row.revision)
    ? [
        {
          id: row.id,
          revision: row.revision,
          ...change,
          ...(row.owed && { made: value }),
          ...(owes && { sent: owes.owed.sent }),
          versions: row.versions,
          format,
          value: before.value,
        },
      ]
    : [];
  return {
    after,
    label: change.label,
    write: {
      id: row.id,
      revision: row.revision,
      put: { records: [after.row], summaries: [summaryOf(after)], log: log.rows, states },
      dropStates: retainedRevisions(before.row).filter((each) => !kept.has(each)),
    },
  };
}

/** A step that writes nothing, and fails the commit if the record has moved on since it was read. */
export const unchanged = (record: Loaded): Step => ({
  after: record,
  label: "",
  write: { id: record.row.id, revision: record.row.revision },
});

/** Commits the steps of any records, visible and hidden, in one transaction. False if one has moved on. */
export async function commitSteps(steps: readonly Step[]) {
  const writes = await Promise.all(steps.map(({ after, write }) => after.tables.prepare(write)));
  return steps[0]?.after.tables.commitPrepared(writes) ?? true;
}
