import type { Write } from "../database/commit";
import type { RecordRow, Summary } from "../database/rows";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";
import { newId } from "../ids";
import { formatOf, readValue, type StoredKind, type Value } from "../kinds";
import { validate } from "../validate";
import { extendLog } from "./log";

const UNDO_DEPTH = 100;
const TYPING_PAUSE_MS = 120_000;

/** A record as read: migrated, valid, and with its kind loaded. */
export type Loaded = { row: RecordRow; kind: StoredKind; value: Value };

export type LogLine = { text: string; side?: string };

/** What a change made. Without `log`, its label is logged. Undo does not cross a `final` one. */
export type Result = { value: Value; log?: LogLine[]; final?: boolean };

export const linesOf = ({ log }: Result, label: string): LogLine[] => (log?.length ? log : [{ text: label }]);

export type Change = { label: string; apply: (latest: Value) => Result; stamp: number; typing?: boolean };

/** One revision, worked out in full before any transaction opens. */
export type Step = { after: Loaded; write: Write; label: string };

export const sameValue = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A record that is not stored yet. Its first change stores it. */
export function unstored(id: string, kindId: string, kind: StoredKind, blank: Value): Loaded {
  const value = validate(kind.schema, blank);
  const history = {
    revision: 0,
    stamp: 0,
    copy: newId(4),
    versions: {},
    logLength: 0,
    undo: [],
    redo: [],
    typing: null,
  };
  return { kind, value, row: { id, kind: kindId, format: formatOf(kind), binned: false, ...history, value } };
}

export function summaryOf({ row, kind, value }: Loaded): Summary {
  const { name, line, links } = kind.summarize(value);
  const shelf = row.binned ? "bin" : "library";
  return {
    id: row.id,
    kind: row.kind,
    shelf,
    order: -row.stamp,
    name,
    line,
    ...(links?.length && { links }),
  };
}

type Revision = Pick<RecordRow, "stamp" | "undo" | "redo" | "typing"> & {
  value: Value;
  label: string;
  log: LogLine[];
  /** The log's last entry belongs to the step that this one replaces. */
  replacesLine?: boolean;
};

async function revise(tables: Tables, before: Loaded, next: Revision): Promise<Step> {
  const { row, kind } = before;
  const { value, label, undo, redo, typing } = next;
  const format = formatOf(kind);
  const stamp = Math.max(row.stamp, next.stamp);
  const entries = next.log.map((line) => ({ at: stamp, ...line }));
  const log = await extendLog(tables, row, row.logLength - (next.replacesLine ? 1 : 0), entries);
  const revision = row.revision + 1;
  const versions = { ...row.versions, [row.copy]: (row.versions[row.copy] ?? 0) + 1 };
  const after = {
    kind,
    value,
    row: { ...row, format, revision, stamp, versions, logLength: log.length, undo, redo, typing, value },
  };
  const kept = new Set([...undo, ...redo]);
  const states = kept.has(row.revision)
    ? [{ id: row.id, revision: row.revision, label, format, value: before.value }]
    : [];
  return {
    after,
    label,
    write: {
      id: row.id,
      revision: row.revision,
      put: { records: [after.row], summaries: [summaryOf(after)], log: log.rows, states },
      dropStates: [...row.undo, ...row.redo].filter((each) => !kept.has(each)),
    },
  };
}

/** Undefined when the change changes nothing. */
export async function changeStep(tables: Tables, before: Loaded, change: Change): Promise<Step | undefined> {
  const { row, kind } = before;
  const { label, stamp } = change;
  const result = change.apply(before.value);
  const value = validate(kind.schema, result.value);
  if (row.revision && !result.log?.length && !result.final && sameValue(value, before.value))
    return undefined;

  const log = linesOf(result, label);
  const typing = change.typing && log.length === 1 && !result.final ? label : null;
  const next = { value, label, stamp, log, typing };
  const last = row.undo.at(-1);
  if (last === undefined || !typing || row.typing !== typing || stamp - row.stamp > TYPING_PAUSE_MS) {
    const undo = result.final ? [] : [...row.undo, row.revision].slice(-UNDO_DEPTH);
    return revise(tables, before, { ...next, undo, redo: typing ? stackOf(row, "redo") : [] });
  }

  // A mistyped number is put back as it was, and then there is nothing to undo or to tell.
  // A damaged undo state must not stop the typing; failing storage shows itself at the commit.
  const earlier = await tables.get("states", [row.id, last]).catch(() => undefined);
  const cancelled = sameValue(value, earlier?.value);
  const joined = cancelled ? { undo: row.undo.slice(0, -1), log: [], typing: null } : { undo: row.undo };
  return revise(tables, before, { ...next, ...joined, redo: row.redo, replacesLine: true });
}

export type Direction = "undo" | "redo";

/** Typing ends redo, but keeps its states in case the typing turns out to be a mistake and is put back. */
export const stackOf = (row: RecordRow, direction: Direction) =>
  direction === "redo" && row.typing ? [] : row[direction];

/** Undo and redo write a new revision, so other tabs see them as any other change. */
export async function historyStep(tables: Tables, before: Loaded, direction: Direction, stamp: number) {
  const { row, kind } = before;
  const target = stackOf(row, direction).at(-1);
  if (target === undefined) return undefined;
  const state = await tables.get("states", [row.id, target]).catch(unlessDamaged);
  // A step can also go missing because another tab has moved on, and then the record is read again.
  if (!state && (await tables.get("records", row.id))?.revision !== row.revision) return undefined;
  if (!state) throw new Error(`That step is damaged, so ${direction} stops here. The sheet itself is sound.`);
  const from = row[direction].slice(0, -1);
  const undoing = direction === "undo";
  return revise(tables, before, {
    value: readValue(kind, state),
    label: state.label,
    stamp,
    log: [{ text: `${undoing ? "Undone" : "Redone"}: ${state.label}` }],
    typing: null,
    undo: undoing ? from : [...row.undo, row.revision],
    redo: undoing ? [...stackOf(row, "redo"), row.revision] : from,
  });
}
