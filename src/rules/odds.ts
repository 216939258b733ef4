import { SIDES } from "./dice";
import { advance, type Procedure } from "./procedure";

export type Outcome<T> = { result: T; chance: number };

const MAX_THROWS = 8;
const knownChances = new Map<string, number[]>();

/** The chance of each total of so many dice, indexed by the total. */
export function totalChances(dice: number, sides = SIDES): readonly number[] {
  if (!dice) return [1];
  const known = knownChances.get(`${dice}d${sides}`);
  if (known) return known;
  const chances = new Array<number>(dice * sides + 1).fill(0);
  totalChances(dice - 1, sides).forEach((chance, total) => {
    for (let face = 1; face <= sides; face++)
      chances[total + face] = (chances[total + face] ?? 0) + chance / sides;
  });
  knownChances.set(`${dice}d${sides}`, chances);
  return chances;
}

/** Exact odds: every way that one action can end, found by walking each total with its weight. */
export function outcomes<T>(start: () => Procedure<T>): Outcome<T>[] {
  const found: Outcome<T>[] = [];
  const walk = (totals: number[], chance: number) => {
    const progress = advance(start(), totals);
    if (progress.done) {
      found.push({ result: progress.result, chance });
      return;
    }
    if (totals.length === MAX_THROWS) throw new Error("This rule is too long for exact odds; sample it.");
    totalChances(progress.request.dice, progress.request.sides).forEach((weight, total) => {
      if (weight) walk([...totals, total], chance * weight);
    });
  };
  walk([], 1);
  return found;
}

export const meanOf = <T>(all: readonly Outcome<T>[], measure: (result: T) => number) =>
  all.reduce((sum, { result, chance }) => sum + chance * measure(result), 0);

/** The chance that the total of one throw passes a test. */
export const chanceOfTotal = (dice: number, holds: (total: number) => boolean) =>
  chanceOf(
    outcomes(function* (): Procedure<number> {
      return yield { dice, why: "" };
    }),
    holds,
  );

export const chanceOf = <T>(all: readonly Outcome<T>[], holds: (result: T) => boolean) =>
  meanOf(all, (result) => (holds(result) ? 1 : 0));

/** A percentage that never rounds the possible to 0% or the doubtful to 100%. */
export function formatChance(chance: number): string {
  const percent = Math.round(chance * 1e11) / 1e9;
  if (percent > 0 && percent < 0.05) return "<0.1%";
  if (percent >= 99.95 && percent < 100) return ">99.9%";
  const nearEdge = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
  return `${percent.toFixed(nearEdge ? 1 : 0)}%`;
}
