import * as z from "zod/mini";
import { SIDES } from "./dice";
import { Refusal } from "./report";

export type DiceRequest = { dice: number; why: string };

export const thrownSchema = z.strictObject({
  dice: z.int(),
  why: z.string(),
  total: z.int(),
  /** Known only when the app rolled the dice. */
  faces: z.optional(z.array(z.int())),
});

export type Thrown = z.infer<typeof thrownSchema>;

/** A dice rule. It asks for dice, is handed their total, and does not know where they came from. */
export type Procedure<T> = Generator<DiceRequest, T, number>;

/** Gives one die's face, 1 to 6, each time it is called. */
export type Die = () => number;

export type Progress<T> = { done: true; result: T } | { done: false; request: DiceRequest };

/** Runs a procedure to its end, asking `totalFor` for each throw. */
export function drive<T>(procedure: Procedure<T>, totalFor: (request: DiceRequest) => number): T {
  let step = procedure.next(0);
  while (!step.done) step = procedure.next(totalFor(step.value));
  return step.value;
}

export function throwDice(dice: number, die: Die): number {
  let total = 0;
  for (let thrown = 0; thrown < dice; thrown++) total += die();
  return total;
}

/** The app's dice, given a fair or seeded die. */
export const rollWith = <T>(procedure: Procedure<T>, die: Die): T =>
  drive(procedure, ({ dice }) => throwDice(dice, die));

/** A die from random bytes. The bytes past the last whole run of six are dropped, or low faces would gain. */
export const fairDie =
  (randomByte: () => number): Die =>
  () => {
    let byte = randomByte();
    while (byte >= 256 - (256 % SIDES)) byte = randomByte();
    return (byte % SIDES) + 1;
  };

const canThrow = (dice: number, total: number) =>
  Number.isInteger(total) && total >= dice && total <= dice * SIDES;

/** The table's dice: feeds in the totals known so far, and says what the procedure wants next. */
export function advance<T>(procedure: Procedure<T>, totals: readonly number[]): Progress<T> {
  let step = procedure.next(0);
  for (const total of totals) {
    if (step.done) throw new Error("There are more totals than the rule asks for.");
    if (!canThrow(step.value.dice, total)) throw new Refusal(`${step.value.dice}d cannot make ${total}.`);
    step = procedure.next(total);
  }
  return step.done ? { done: true, result: step.value } : { done: false, request: step.value };
}

/** Scripted dice: single faces in the order rolled. The rule must use all of them and no more. */
export function scripted<T>(procedure: Procedure<T>, faces: readonly number[]): T {
  let used = 0;
  const result = rollWith(procedure, () => {
    const face = faces[used++];
    if (face === undefined) throw new Error(`The rule wants more than the ${faces.length} dice given.`);
    if (!canThrow(1, face)) throw new Error(`A die has no face ${face}.`);
    return face;
  });
  if (used < faces.length) throw new Error(`The rule used ${used} of the ${faces.length} dice given.`);
  return result;
}

/** Runs a procedure again on dice already thrown, so that a retry never rerolls. */
export function replay<T>(procedure: Procedure<T>, thrown: readonly Thrown[]): T {
  const stale = () => new Refusal("The sheet changed while the dice were rolling. Roll again.");
  let used = 0;
  const result = drive(procedure, ({ dice, why }) => {
    const next = thrown[used++];
    if (next?.dice !== dice || next.why !== why) throw stale();
    if (!canThrow(dice, next.total)) throw new Refusal(`${dice}d cannot make ${next.total}.`);
    return next.total;
  });
  if (used < thrown.length) throw stale();
  return result;
}
