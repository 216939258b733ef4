import { explain } from "../derived";
import type { Procedure } from "../procedure";
import { Refusal, type Report } from "../report";
import { plural } from "../text";
import { located } from "./changes";
import { Draft } from "./draft";
import { derivedOf, workingOf } from "./explain";
import { Fault, formatValue, settled } from "./formula/values";
import { accepted } from "./inputs";
import { LIMITS } from "./limits";
import { Reading } from "./reading";
import { rolled, type Throw, throwOf } from "./roll";
import { asPlayers, isMarkedSecret } from "./secrets";
import { own, type Sheet, startOf } from "./sheet";
import { type Ask, type Formula, keyOf, type Scalar, type Step, type StepOf } from "./template";

export type Pressing = {
  field: string;
  row?: string;
  /** By the ids of what the button asks. One that is left out has its start. */
  answers?: Record<string, Scalar>;
  /** The time, which dates a freeze and names a new row. */
  at: number;
};

/** A button's steps, carried out one after another on a sheet that each may change. */
class Press extends Draft {
  /** A trial is for odds, and leaves out the working. */
  isTrial = false;
  readonly labels = new Map<string, string>();
  said?: { verdict: string; detail?: string };
  /** The verdict of a button that says nothing. */
  lastRoll?: { verdict: string; detail: string; total: number };
  diceThrown = 0;

  #watch(...formulas: (Formula | undefined)[]) {
    if (this.isTrial) return;
    const players = asPlayers(this.reading);
    this.secret ||= formulas.some(
      (formula = 0) => players.attempt(() => players.formula(formula, this.frames)).fault,
    );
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
    this.#watch(step.when, step.dice, step.sides, step.counting, plus);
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
    this.secret ||= step.secret === true;
    this.lastRoll = { verdict, detail, total };
  }

  workOut(step: StepOf<"let">) {
    const value = this.reading.formula(step.formula, this.frames);
    if (this.isTrial) return this.name(step, value);
    this.#watch(step.when, step.formula);
    const derived = typeof value === "number" ? derivedOf(step.formula, this) : undefined;
    const working = derived && derived.terms.length > 1 ? explain(derived) : workingOf(step.formula, this);
    this.log.push(`${step.label} ${formatValue(value)}: ${working}`);
    this.name(step, value);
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
  const pressing = new Press(reading, place, at);
  pressing.isTrial = isTrial;
  pressing.secret = isMarkedSecret(reading, field, place);
  let where = "";
  try {
    if (!reading.holds(field.when, [place]) || !reading.holds(section.when, [reading.top]))
      throw new Refusal(`“${field.label}” cannot be done now.`);
    for (const ask of field.asks ?? []) pressing.answer(ask, own(answers, ask.id));
    for (const [index, step] of field.steps.entries()) {
      reading.spend(1);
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
  const { said, secret, log, final, locals } = pressing;
  // All but the log is for everyone. What the button says is its author's to judge; the rest holds no secret.
  const lastRoll = secret ? undefined : pressing.lastRoll;
  const verdict = (said ?? lastRoll)?.verdict ?? field.label;
  const detail = said?.detail ?? lastRoll?.detail;
  const more = log.splice(LIMITS.logLines).length;
  if (more) log.push(`And ${plural(more, "more line")}`);
  return {
    after: pressing.sheet,
    log: log.length ? log.map((line) => line.slice(0, LIMITS.text)) : [verdict],
    verdict,
    ...(detail !== undefined && { detail: detail.slice(0, LIMITS.text) }),
    ...(secret && { dice: [] }),
    ...(final && { final }),
    named: locals,
  };
}
