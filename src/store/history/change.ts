import { dequal } from "dequal";
import { isAhead, timeOf } from "../clock";
import { newId } from "../ids";
import type { Value } from "../kinds";
import { isHidden, type Loaded } from "../records/loaded";
import { validate } from "../validate";
import { readLog } from "./log";
import { type LogLine, revise, type Step, unchanged } from "./revise";
import { stackOf, UNDO_DEPTH } from "./stacks";

const TYPING_PAUSE_MS = 120_000;

/**
 * What a change made of one record. Without `log`, the label is logged; `label` is for a record that must not
 * get the change's own. Undo does not cross a `final` result.
 */
export type Result = Pick<LogLine, "notable" | "about"> & {
  value: Value;
  label?: string;
  log?: LogLine[];
  final?: boolean;
  /** The record does not say on whose screen the change was made. */
  discreet?: boolean;
  /** For this record alone the change is bookkeeping, which Undo leaves as it is. */
  untracked?: boolean;
};

export type ChangeOptions = {
  /** The change is a keystroke. A run of them under one label is one undo step and one log line. */
  typing?: boolean;
  /** The change is bookkeeping: it has no log line and no undo step. */
  untracked?: boolean;
  /** The visible records keep no sign of the hidden ones. While locked, Undo takes back the visible part alone. */
  covert?: boolean;
  /** The id of the record on whose screen the change is made. Its Undo finds the step, even without a part in it. */
  from?: string;
  /** The result shows before its schema has checked it, which suits a roll or a move: a late refusal costs no typing. */
  checkedLater?: boolean;
  /** Another phone waits for the change, so it is saved without waiting for a frame. */
  urgent?: boolean;
  /** Sees the records as the commit will find them, and throws to refuse the change. */
  check?: (latest: readonly Loaded[]) => void;
};

/** `apply` is handed each record's latest value, and gives a result for the first and any other that it changes. */
export type Change = ChangeOptions & {
  label: string;
  stamp: number;
  apply: (latest: readonly Value[]) => readonly (Result | undefined)[];
};

export const linesOf = (result: Result, { label, untracked }: Change): LogLine[] =>
  untracked || result.untracked ? [] : result.log?.length ? result.log : [{ text: result.label ?? label }];

type Part = {
  before: Loaded;
  value: Value;
  label: string;
  log: LogLine[];
  final?: boolean;
  changes: boolean;
  about?: string[];
  from?: string;
  untracked?: boolean;
};

const withFirst = (lines: LogLine[], marks: Partial<LogLine>) =>
  lines.map((line, at) => (at ? line : { ...line, ...marks }));

function partOf(before: Loaded, result: Result, change: Change): Part {
  const value = validate(before.kind.schema, result.value);
  const { final, label = change.label } = result;
  const changes =
    !before.row.revision || Boolean(result.log?.length || final) || !dequal(value, before.value);
  // Typing corrects a sheet, and a new one has no past to compare with.
  const inPlay = !change.typing && before.row.revision > 0;
  const notable = result.notable ?? (inPlay ? before.kind.notable?.(before.value, value) : undefined);
  const log = withFirst(linesOf(result, change), notable?.length ? { notable } : {});
  const from = result.discreet ? undefined : change.from;
  return {
    before,
    value,
    label,
    log,
    final,
    changes,
    about: result.about,
    from,
    untracked: change.untracked || result.untracked,
  };
}

const typingLabel = ({ log, final, label }: Part, { typing }: Change) =>
  typing && log.length === 1 && !final ? label : null;

function partnersOf({ before }: Part, parts: Part[], { covert }: Change) {
  const ids = parts
    .filter(
      (other) =>
        other.before !== before &&
        !other.untracked &&
        !other.final &&
        !(covert && isHidden(other.before) && !isHidden(before)),
    )
    .map((other) => other.before.row.id);
  return ids.length ? { with: ids } : undefined;
}

/** Stamps that are ahead of the clock only count changes, so then the log tells when the last keystroke was. */
async function pauseSince({ row, tables }: Loaded, { stamp }: Change) {
  if (!isAhead(stamp)) return stamp - row.stamp;
  const [last] = await readLog(tables, row.id, Math.max(0, row.logLength - 1), row.logLength);
  return Math.abs(timeOf(stamp) - (last?.at ?? 0));
}

/** A keystroke joins the last step, if every record that it spans was last changed by the same typing. */
async function joinTyping(parts: Part[], change: Change) {
  const earlier = await Promise.all(
    parts.map(async (part) => {
      const { row, tables } = part.before;
      const last = row.undo.at(-1);
      const goesOn = row.typing && row.typing === typingLabel(part, change);
      if (last === undefined || !goesOn || (await pauseSince(part.before, change)) > TYPING_PAUSE_MS)
        return undefined;
      // A damaged undo state must not stop the typing; failing storage shows itself at the commit.
      const state = await tables.get("states", [row.id, last]).catch(() => undefined);
      return dequal(state?.with, partnersOf(part, parts, change)?.with) ? { state } : undefined;
    }),
  );
  if (!earlier.every((each) => each && each.state?.step === earlier[0]?.state?.step)) return undefined;
  // A mistyped number is put back as it was, and then there is nothing to undo or to tell.
  const cancelled = parts.every(({ value }, at) => dequal(value, earlier[at]?.state?.value));
  return parts.map(({ before, value, label, log }) => {
    const { undo, redo } = before.row;
    const joined = cancelled
      ? { undo: undo.slice(0, -1), log: [], typing: null }
      : { undo, log, typing: label };
    return revise(before, {
      ...joined,
      value,
      redo,
      change: { label },
      stamp: change.stamp,
      replacesLine: true,
    });
  });
}

function newSteps(parts: Part[], change: Change) {
  const step = newId(4);
  return parts.map((part) => {
    const { before, value, label, log, final, from, about } = part;
    const { row } = before;
    const typing = typingLabel(part, change);
    const stacks = part.untracked
      ? { undo: row.undo, redo: row.redo, typing: row.typing }
      : {
          undo: final ? [] : [...row.undo, row.revision].slice(-UNDO_DEPTH),
          redo: typing ? stackOf(row, "redo") : [],
          typing,
        };
    const named = { step, ...(from && { from }), ...(about && { about }) };
    const described = { label, at: change.stamp, ...named, ...partnersOf(part, parts, change) };
    const covertSteps = [...(row.covertSteps ?? []), step].slice(-2 * UNDO_DEPTH);
    const remembers = change.covert && parts.length > 1 && isHidden(before);
    return revise(remembers ? { ...before, row: { ...row, covertSteps } } : before, {
      ...stacks,
      value,
      log: typing ? log : withFirst(log, named),
      stamp: change.stamp,
      change: described,
    });
  });
}

/** The steps that make a change to these records, or none if it changes nothing. */
export async function changeSteps(records: readonly Loaded[], change: Change): Promise<Step[]> {
  change.check?.(records);
  const results = change.apply(records.map(({ value }) => value));
  const made = records.flatMap((before, at) => (results[at] ? partOf(before, results[at], change) : []));
  if (!made.some(({ changes }) => changes)) return [];
  // The first record takes part even if it stays the same, so that Undo works where the change was made.
  const parts = made.filter(({ before, changes }) => changes || before === records[0]);
  const steps = await Promise.all((await joinTyping(parts, change)) ?? newSteps(parts, change));
  const onlyRead = records.filter((record) => !parts.some(({ before }) => before === record));
  return [...steps, ...onlyRead.map(unchanged)];
}
