import { explain } from "../derived";
import type { Procedure } from "../procedure";
import { Refusal, type Report } from "../report";
import { located, rowTitle, withFrozen, withoutRow, withRevealed, withRow, withValue } from "./changes";
import { derivedOf, workingOf } from "./explain";
import { Fault, formatValue, settled } from "./formula/values";
import { accepted } from "./inputs";
import { LIMITS } from "./limits";
import { fieldNamed, holdsNoValue, listNamed, nameOf, outsideItsList } from "./names";
import { type Frames, type Place, placeOf, Reading } from "./reading";
import { rolled, type Throw, throwOf } from "./roll";
import { own, type Sheet, startOf } from "./sheet";
import {
  type Ask,
  type FieldOf,
  type Formula,
  isInput,
  keyOf,
  type Scalar,
  type Step,
  type StepOf,
} from "./template";

export type Pressing = {
  field: string;
  row?: string;
  /** By the ids of what the button asks. One that is left out has its start. */
  answers?: Record<string, Scalar>;
  /** The time, which dates a freeze and names a new row. */
  at: number;
};

/** A button's steps, carried out one after another on a sheet that each may change. */
class Press {
  reading: Reading;
  place: Place;
  readonly locals = new Map<string, Scalar>();
  readonly labels = new Map<string, string>();
  readonly log: string[] = [];
  said?: { verdict: string; detail?: string };
  /** The verdict of a button that says nothing. */
  lastRoll?: { verdict: string; detail: string; total: number };
  final = false;
  hidesDice = false;
  diceThrown = 0;

  constructor(
    reading: Reading,
    place: Place,
    readonly at: number,
    /** A trial is for odds, and leaves out the working. */
    readonly isTrial: boolean,
  ) {
    this.reading = reading;
    this.place = place;
  }

  get frames(): Frames {
    return [this.locals, this.place];
  }

  get sheet() {
    return this.reading.sheet;
  }

  /** A row that a step has removed can still be read by later ones. */
  set sheet(sheet: Sheet) {
    this.reading = new Reading(sheet, this.reading.effort);
    this.place = this.reading.place(this.place.row) ?? this.place;
  }

  name({ id, label }: { id: string; label: string }, value: Scalar) {
    this.locals.set(keyOf(id), value);
    this.labels.set(keyOf(id), label);
  }

  answer(ask: Ask, given: Scalar | undefined) {
    const asked = this.reading.holds(ask.when, this.frames);
    const start = startOf(ask) ?? "";
    const value = asked ? accepted(this.reading, ask, this.frames, given ?? start) : start;
    this.name(ask, value);
    if (asked) this.log.push(`${ask.label}: ${formatValue(value)}`);
  }

  *roll(step: StepOf<"roll">): Generator<Throw, void, number> {
    const request = throwOf(step, this);
    const plus = step.plus ?? 0;
    this.diceThrown += request.dice;
    if (this.diceThrown > LIMITS.dice) throw new Fault(`One press throws at most ${LIMITS.dice} dice.`);
    const { total, detail } = this.isTrial
      ? {
          total: settled(this.reading.number(plus, this.frames) + (request.dice && (yield request))),
          detail: "",
        }
      : yield* rolled(request, plus, this);
    const verdict = `${step.label} ${formatValue(total)}`;
    this.name(step, total);
    this.log.push(`${verdict}: ${detail}`);
    this.hidesDice ||= step.secret === true;
    this.lastRoll = step.secret
      ? { verdict: step.label, detail: "Rolled in secret", total }
      : { verdict, detail, total };
  }

  workOut(step: StepOf<"let">) {
    const value = this.reading.formula(step.formula, this.frames);
    if (this.isTrial) return this.name(step, value);
    const derived = typeof value === "number" ? derivedOf(step.formula, this) : undefined;
    const working = derived && derived.terms.length > 1 ? explain(derived) : workingOf(step.formula, this);
    this.log.push(`${step.label} ${formatValue(value)}: ${working}`);
    this.name(step, value);
  }

  /** The button's own row, or the rows of this list that fit, each with the frames in which to work it out. */
  #reached(list: FieldOf<"list"> | undefined, where: Formula | undefined) {
    const around = placeOf(list, this.place);
    if (!list || (around && where === undefined))
      return around ? [{ place: around, frames: this.frames }] : [];
    return this.reading
      .rows(list, this.frames)
      .map((place) => ({ place, frames: [place, ...this.frames] }))
      .filter(({ frames }) => this.reading.holds(where, frames, true, this.frames));
  }

  #set(id: string, targets: { place: Place; value: Scalar }[]) {
    const placed = fieldNamed(this.reading.names, nameOf(id));
    if (!isInput(placed.field)) throw holdsNoValue(placed);
    let { sheet } = this;
    for (const { place, value } of targets) {
      if (place.list?.id !== placed.list?.id)
        throw new Fault(`${placed.field.label} is not a field of that list.`);
      const { after, line } = withValue(sheet, this.reading, placed.field, place, value, true);
      sheet = after;
      if (line) this.log.push(line);
    }
    this.sheet = sheet;
  }

  set({ field, to, where }: StepOf<"set">) {
    const { list } = fieldNamed(this.reading.names, nameOf(field));
    const valued = ({ place, frames }: { place: Place; frames: Frames }) => ({
      place,
      value: this.reading.formula(to, frames, this.frames),
    });
    this.#set(field, this.#reached(list, where).map(valued));
  }

  add(step: StepOf<"add">) {
    const placed = listNamed(this.reading.names, nameOf(step.list));
    const around = placeOf(placed.list, this.place);
    if (!around) throw outsideItsList(placed);
    const values = Object.entries(step.values ?? {}).map(
      ([id, to]) => [id, this.reading.formula(to, this.frames)] as const,
    );
    const { after, row } = withRow(this.sheet, placed.field, around, this.at);
    const lines = this.log.length;
    const added = () => {
      const place = this.reading.place(row);
      if (!place) throw new Refusal("That row is no longer on the sheet.");
      return place;
    };
    this.sheet = after;
    for (const [id, value] of values) this.#set(id, [{ place: added(), value }]);
    this.log.splice(lines, Infinity, `Added to ${placed.field.label}: ${rowTitle(added())}`);
  }

  remove({ list, where }: StepOf<"remove">) {
    const { field } = listNamed(this.reading.names, nameOf(list));
    const places = this.#reached(field, where).map(({ place }) => place);
    this.log.push(...places.map((place) => `Taken from ${field.label}: ${rowTitle(place)}`));
    this.sheet = places.reduce(withoutRow, this.sheet);
  }

  mark(step: StepOf<"reveal" | "conceal" | "freeze">) {
    const { field } = fieldNamed(this.reading.names, nameOf(step.field));
    const freezes = step.do === "freeze";
    this.sheet = freezes
      ? withFrozen(this.sheet, field, this.at)
      : withRevealed(this.sheet, field, step.do === "reveal");
    this.final ||= freezes;
    this.log.push(
      `${field.label}: ${{ reveal: "revealed", conceal: "secret again", freeze: "frozen" }[step.do]}`,
    );
  }

  /** Every step but a roll. */
  take(step: Exclude<Step, { do: "roll" }>) {
    const words = (text: string) => this.reading.words(text, this.frames);
    switch (step.do) {
      case "refuse":
        throw new Refusal(words(step.reason));
      case "let":
        return this.workOut(step);
      case "set":
        return this.set(step);
      case "add":
        return this.add(step);
      case "remove":
        return this.remove(step);
      case "log":
        return void this.log.push(words(step.text));
      case "say":
        this.said ??= { verdict: words(step.verdict), ...(step.detail && { detail: words(step.detail) }) };
        return;
      default:
        return this.mark(step);
    }
  }
}

function* carryOut(reading: Reading, { field: id, row, answers = {}, at }: Pressing, isTrial = false) {
  const { field, place, section } = located(reading, id, row);
  if (field.type !== "button") throw new Refusal(`${field.label} is not a button.`);
  const pressing = new Press(reading, place, at, isTrial);
  let where = "";
  try {
    if (!reading.holds(field.when, [place]) || !reading.holds(section.when, [reading.top]))
      throw new Refusal(`“${field.label}” cannot be done now.`);
    for (const ask of field.asks ?? []) pressing.answer(ask, own(answers, ask.id));
    for (const [index, step] of field.steps.entries()) {
      where = `, step ${index + 1}`;
      if (!pressing.reading.holds(step.when, pressing.frames)) continue;
      if (step.do === "roll") yield* pressing.roll(step);
      else pressing.take(step);
    }
  } catch (error) {
    throw error instanceof Fault ? new Fault(`${field.label}${where}: ${error.message}`) : error;
  }
  return { pressing, field };
}

/** A press for its odds alone. It has a `total` if the button rolls and says nothing. */
export function* trial(
  reading: Reading,
  given: Pressing,
): Generator<Throw, { verdict: string; total?: number }, number> {
  const { pressing, field } = yield* carryOut(reading, given, true);
  return pressing.said ?? pressing.lastRoll ?? { verdict: field.label };
}

/** Presses a button. Its report also gives what it asked, rolled and worked out, by key. */
export function* press(
  sheet: Sheet,
  given: Pressing,
): Procedure<Report<Sheet> & { named: ReadonlyMap<string, Scalar> }> {
  const { pressing, field } = yield* carryOut(new Reading(sheet), given);
  const { said, lastRoll, log, final, hidesDice, locals } = pressing;
  const verdict = (said ?? lastRoll)?.verdict ?? field.label;
  return {
    after: pressing.sheet,
    log: log.length ? log : [verdict],
    verdict,
    detail: said?.detail ?? lastRoll?.detail ?? log.at(-1),
    ...(final && { final }),
    ...(hidesDice && { dice: [] }),
    named: locals,
  };
}
