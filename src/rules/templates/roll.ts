// A button's step that throws dice.
import { SIDES } from "../dice";
import { type DiceRequest, formatDice } from "../procedure";
import { signed } from "../text";
import { derivedOf, type Where } from "./explain";
import { Fault, formatValue, settled } from "./formula/values";
import { LIMITS } from "./limits";
import type { Formula, StepOf } from "./template";

/** With `least`, what is wanted is not the total, but how many dice show that or more. */
export type Throw = DiceRequest & { least?: number };

export function throwOf(step: StepOf<"roll">, { reading, frames }: Where): Throw {
  const whole = (formula: Formula, what: string, min: number, max: number) => {
    const amount = reading.number(formula, frames);
    if (Number.isInteger(amount) && amount >= min && amount <= max) return amount;
    throw new Fault(`A roll has from ${min} to ${max} ${what}, not ${formatValue(amount)}.`);
  };
  const dice = whole(step.dice ?? 1, "dice", 0, LIMITS.dice);
  const sides = whole(step.sides ?? SIDES, "sides to a die", 2, LIMITS.sides);
  return {
    dice,
    ...(sides !== SIDES && { sides }),
    why: step.label,
    ...(step.counting !== undefined && { least: reading.number(step.counting, frames) }),
  };
}

/** Throws the dice, and gives the roll with its working. Dice that are counted are asked for one by one. */
export function* rolled({ least, ...request }: Throw, plus: Formula, where: Where) {
  const { value, terms } = derivedOf(plus, where);
  const { dice, why } = request;
  let thrown = 0;
  let shown: string;
  if (least === undefined) {
    if (dice) thrown = yield request;
    shown = `${formatDice(request)} ${thrown}`;
  } else {
    const faces: number[] = [];
    while (faces.length < dice)
      faces.push(yield { ...request, dice: 1, why: `${why}, die ${faces.length + 1} of ${dice}` });
    thrown = faces.filter((face) => face >= least).length;
    shown = `${thrown} of ${formatDice(request)} (${faces.join(", ")}) at ${formatValue(least)} or more`;
  }
  const added = terms.filter(({ amount }) => amount).map(({ label, amount }) => `${label} ${signed(amount)}`);
  return { total: settled(thrown + value), detail: [shown, ...added].join(", ") };
}
