import { chanceOfTotal } from "../odds";
import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { capitalise, unsigned } from "../text";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { adjDX } from "./stats";
import { stateOf, stLeft } from "./wounds";

export const SAVING_SCORES = ["adjDX", "DX", "ST"] as const;
export type SavingScore = (typeof SAVING_SCORES)[number];
export const SAVING_DICE = 3;
export const MAX_SAVING_DICE = 10;

export function savingNumber(figure: Figure, against: SavingScore, rules: HouseRules): number {
  if (against === "adjDX") return adjDX(figure, rules).value;
  return against === "DX" ? figure.dx : stLeft(figure);
}

const saves = (roll: number, needed: number) => roll <= needed;

export const savingChance = (needed: number, dice: number) =>
  chanceOfTotal(dice, (roll) => saves(roll, needed));

/** What follows from a saving roll is for the table to say, so it changes nothing, and is not his action. */
export function* savingRoll<F extends Figure>(
  figure: F,
  against: SavingScore,
  dice: number,
  rules: HouseRules,
): Procedure<Report<F>> {
  if (stateOf(figure, rules) === "dead") throw new Refusal("He is dead.");
  const needed = savingNumber(figure, against, rules);
  const score = `${against} ${unsigned(needed)}`;
  const roll = yield { dice, why: `Saving roll: ${score} or less` };
  const made = saves(roll, needed);
  const name = figure.name.trim();
  const rolled = capitalise(`${name} rolled ${roll}`.trim());
  return headed(
    report(figure, `${rolled} on ${dice}d against ${score}: the saving roll is ${made ? "made" : "failed"}.`),
    made ? "Save made" : "Save failed",
    `${rolled} against ${score}`,
  );
}
