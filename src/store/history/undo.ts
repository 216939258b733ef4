import type { StateRow } from "../database/rows";
import { readValue } from "../kinds";
import { isHidden, type Loaded } from "../records/loaded";
import { validate } from "../validate";
import { carry } from "./carry";
import { revise, type Step } from "./revise";
import { type Direction, readStates, stackOf, UNDO_DEPTH } from "./stacks";

/** How Undo finds the other records that a change spanned. */
export type PartnerFinder = {
  /** Undefined for a record that is erased or cannot be read. */
  find: (id: string) => Promise<Loaded | "locked" | undefined>;
  /** The hidden records that refer to any of these, and those that they refer to. None while locked. */
  hiddenLinking: (ids: readonly string[]) => Promise<Loaded[]>;
};

const DONE = { undo: "undone", redo: "redone" };

const topState = async (record: Loaded, direction: Direction) =>
  (await readStates(record, stackOf(record.row, direction).slice(-1)))[0];

/** A mirror's value with a step taken back, or undefined if its owner's later changes leave no way to. */
function carriedBack({ kind, value }: Loaded, state: StateRow) {
  try {
    return validate(kind.schema, carry(value, state.made, state.value));
  } catch {
    return undefined;
  }
}

function takeStep(before: Loaded, state: StateRow, direction: Direction, stamp: number) {
  const { row, kind } = before;
  const {
    id: _id,
    revision: _revision,
    versions: _versions,
    format: _format,
    value: _value,
    made,
    sent,
    ...change
  } = state;
  const { label, at: _at, with: _with, ...named } = change;
  const from = row[direction].slice(0, -1);
  const undoing = direction === "undo";
  const verdict = undoing ? "Undone" : "Redone";
  const value = made ? carriedBack(before, state) : readValue(kind, state);
  // What a player has done since must not stop the referee's Undo for everyone else.
  const left = value
    ? []
    : [
        {
          text: `The player's sheet has changed too much since “${label}”, and stays as it is.`,
          head: { verdict: "Refused", detail: label },
        },
      ];
  return revise(before, {
    value: value ?? before.value,
    undoes: sent,
    change,
    stamp,
    log: [
      { text: `${verdict}: ${label}`, head: { verdict, detail: label }, ...named, replay: direction },
      ...left,
    ],
    typing: null,
    undo: undoing ? from : [...row.undo, row.revision],
    redo: undoing ? [...stackOf(row, "redo"), row.revision] : from,
  });
}

/** A covert change names its hidden records only in their own states, so those are looked for by their links. */
async function partnerIds(own: Loaded, { step, with: named = [] }: StateRow, finder: PartnerFinder) {
  const ids = new Set(named);
  if (step && !isHidden(own))
    for (const hidden of await finder.hiddenLinking([
      own.row.id,
      ...named,
      ...(own.kind.summarize(own.value).links ?? []),
    ])) {
      if (!hidden.row.covertSteps?.includes(step)) continue;
      const shared = (await readStates(hidden)).find((state) => state.step === step);
      for (const id of [hidden.row.id, ...(shared?.with ?? [])]) ids.add(id);
    }
  ids.delete(own.row.id);
  return [...ids];
}

function nameOf(record: Loaded) {
  const { name } = record.kind.summarize(record.value);
  const where = [isHidden(record) && "hidden", record.row.binned && "in the bin"].filter(Boolean);
  return where.length ? `${name} (${where.join(", ")})` : name;
}

/** A partner's part in stepping back or on, or undefined if it has none left to play. */
async function partnerStep(own: Loaded, partner: Loaded, step = "", direction: Direction, stamp: number) {
  const top = await topState(partner, direction);
  if (top?.step === step) return takeStep(partner, top, direction, stamp);
  const holds = async (revisions: number[]) =>
    (await readStates(partner, revisions)).some((state) => state.step === step);
  const changed = `This step also changed ${nameOf(partner)}, which has changed since.`;
  if (direction === "redo") {
    if (await holds(partner.row.undo)) return undefined;
    throw new Error(
      `${changed} ${(await holds(stackOf(partner.row, "redo"))) ? "Redo its other steps first." : "It cannot be redone any more."}`,
    );
  }
  // The visible part of a covert change can have been undone while the rest was locked.
  const wentAhead =
    own.row.covertSteps?.includes(step) &&
    partner.row.undo.length < UNDO_DEPTH &&
    !(await holds(partner.row.undo));
  // A partner with no history left would otherwise block this record's Undo for good.
  if (wentAhead || !partner.row.undo.length || (await holds(partner.row.redo))) return undefined;
  throw new Error(`${changed} Undo its other steps first.`);
}

/** Of a record and others that its screen reaches, the one whose step comes next. Only steps made there count. */
export async function nextToStep([own, ...others]: readonly Loaded[], direction: Direction) {
  if (!own || !others.length) return own && stackOf(own.row, direction).length ? own : undefined;
  async function tops(way: Direction, first: Loaded) {
    const found = await Promise.all(
      [first, ...others].map(async (record) => {
        const state = await topState(record, way);
        const counts = record === first ? stackOf(record.row, way).length : state?.from === first.row.id;
        return counts ? [{ record, at: state?.at ?? 0 }] : [];
      }),
    );
    return found.flat();
  }
  const latestOf = async () => (await tops("undo", own)).sort((one, other) => other.at - one.at)[0];
  if (direction === "undo") return (await latestOf())?.record;
  const redoable = await tops("redo", own);
  const latest = redoable[0] && (await latestOf());
  // A step that was undone before the latest one was made is past redoing, as on any sheet.
  const undone = redoable.filter(({ at }) => !at || at > (latest?.at ?? 0));
  return undone.sort((one, other) => one.at - other.at)[0]?.record;
}

/** Undo and redo write a new revision of every record that the step spans, so other tabs see them as any change. */
export async function historySteps(
  own: Loaded,
  direction: Direction,
  stamp: number,
  finder: PartnerFinder,
  only?: string,
) {
  if (!stackOf(own.row, direction).length) return [];
  const state = await topState(own, direction);
  if (!state) throw new Error(`That step is damaged, so ${direction} stops here. The sheet itself is sound.`);
  if (only && state.step !== only) return [];
  const steps: Step[] = [await takeStep(own, state, direction, stamp)];
  for (const partner of await Promise.all((await partnerIds(own, state, finder)).map(finder.find))) {
    if (partner === "locked") throw new Error(`This step cannot be ${DONE[direction]} from here.`);
    const step = partner && (await partnerStep(own, partner, state.step, direction, stamp));
    if (step) steps.push(step);
  }
  return steps;
}
