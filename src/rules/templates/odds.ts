import { SIDES } from "../dice";
import { clamp } from "../numbers";
import { totalChances } from "../odds";
import { throwDice } from "../procedure";
import { Refusal } from "../report";
import { seededDie } from "../seeded";
import { type Pressing, trial } from "./press";
import { Reading } from "./reading";
import type { Throw } from "./roll";
import type { Sheet } from "./sheet";

/** The totals of a button whose every outcome is one. */
type Spread = { least: number; most: number; mean: number };

/** A button that is too much work even to sample has no outcomes. */
export type Odds =
  | { sampled: boolean; outcomes: { verdict: string; chance: number }[]; spread?: Spread }
  | { refusal: string };

/** Presses that are tried for exact odds, and then for a sample. */
const MOST_TRIES = 1500;
const MOST_FACES = 1000;
const FEWEST_SAMPLES = 50;
/** In parts of formulas and dice, for each of the two. */
const MOST_WORK = 120_000;
/** The tries, or the work, between two pauses. */
const SLICE = { tries: 60, work: 4000 };

/** The chance of each total, or of each count of dice that show enough. */
function chancesOf({ dice, sides = SIDES, least }: Throw): readonly number[] {
  if (least === undefined) return totalChances(dice, sides);
  const hit = clamp((sides + 1 - Math.ceil(least)) / sides, 0, 1);
  let chances = [1];
  while (chances.length <= dice)
    chances = [...chances, 0].map((chance, at, all) => chance * (1 - hit) + (all[at - 1] ?? 0) * hit);
  return chances;
}

/** Finds a button's odds, with pauses in which a screen can take a tap. Most buttons need none. */
export function* findingOdds(sheet: Sheet, pressing: Pressing): Generator<void, Odds> {
  const reading = new Reading(sheet);
  const found = new Map<string, number>();
  const totals = new Map<string, number | undefined>();
  let work = 0;
  let refusal: string | undefined;
  const slice = { tries: 0, from: 0 };

  function* pause() {
    if (++slice.tries <= SLICE.tries && work - slice.from < SLICE.work) return;
    yield;
    slice.tries = 1;
    slice.from = work;
  }

  /** Tries one press. If `thrown` has no total for a throw, it stops there and gives that throw. */
  function attempt(chance: number, thrown: (request: Throw, at: number) => number | undefined) {
    const steps = trial(reading, pressing);
    let throws = 0;
    let verdict: string;
    try {
      let step = steps.next(0);
      while (!step.done) {
        const total = thrown(step.value, throws++);
        if (total === undefined) return step.value;
        step = steps.next(total);
      }
      verdict = step.value.verdict;
      totals.set(verdict, step.value.total);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      verdict = error.message;
      if (!throws) refusal = verdict;
    } finally {
      work += reading.effort.work;
      reading.effort.work = 0;
    }
    found.set(verdict, (found.get(verdict) ?? 0) + chance);
  }

  function* enumerate() {
    const ways = [{ known: [] as number[], chance: 1 }];
    for (const { known, chance } of ways) {
      if (work > MOST_WORK) return false;
      yield* pause();
      const next = attempt(chance, (_, at) => known[at]);
      if (!next) continue;
      if (next.least === undefined && next.dice * (next.sides ?? SIDES) > MOST_FACES) return false;
      for (const [total, weight] of chancesOf(next).entries())
        if (weight) ways.push({ known: [...known, total], chance: chance * weight });
      if (ways.length > MOST_TRIES) return false;
    }
    return true;
  }

  /** Gives how many presses it tried. */
  function* sample() {
    const die = seededDie(1);
    let tries = 0;
    found.clear();
    slice.from = 0;
    for (work = 0; tries < MOST_TRIES && work < MOST_WORK; tries++) {
      yield* pause();
      attempt(1, ({ dice, sides, least }) => {
        work += dice;
        return throwDice(dice, least === undefined ? die : () => Number(die(sides) >= least), sides);
      });
    }
    if (tries < FEWEST_SAMPLES) found.clear();
    return tries;
  }

  const sampled = !(yield* enumerate());
  if (refusal !== undefined) return { refusal };
  const all = sampled ? yield* sample() : 1;
  const rank = (verdict: string) => totals.get(verdict) ?? Number.MAX_VALUE;
  const outcomes = [...found].map(([verdict, weight]) => ({ verdict, chance: weight / all }));
  const ranks = [...found.keys()].map(rank);
  const mean = outcomes.reduce((sum, { verdict, chance }) => sum + rank(verdict) * chance, 0);
  return {
    sampled,
    ...(found.size > 0 &&
      !ranks.includes(Number.MAX_VALUE) && {
        spread: { least: Math.min(...ranks), most: Math.max(...ranks), mean: Math.round(mean * 10) / 10 },
      }),
    outcomes: outcomes.sort((a, b) => rank(a.verdict) - rank(b.verdict) || b.chance - a.chance),
  };
}

/** The chance of each verdict of a button, the likeliest first. Totals come in their own order. */
export function oddsOf(sheet: Sheet, pressing: Pressing): Odds {
  const finding = findingOdds(sheet, pressing);
  let step = finding.next();
  while (!step.done) step = finding.next();
  return step.value;
}
