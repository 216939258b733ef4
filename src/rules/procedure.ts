import * as z from "zod/mini";
import { SIDES } from "./dice";
import { Refusal } from "./report";

/** Dice have six sides unless `sides` says otherwise. */
export type DiceRequest = { dice: number; sides?: number; why: string };

export const thrownSchema = z.strictObject({
  dice: z.int(),
  sides: z.optional(z.int()),
  why: z.string(),
  total: z.int(),
  /** Known only when the app rolled the dice. */
  faces: z.optional(z.array(z.int())),
});

export type Thrown = z.infer<typeof thrownSchema>;

/** A dice rule. It asks for dice, is handed their total, and does not know where they came from. */
export type Procedure<T> = Generator<DiceRequest, T, number>;

/** Gives one die's face each time it is called: 1 to 6, or to `sides`. */
export type Die = (sides?: number) => number;

export type Progress<T> = { done: true; result: T } | { done: false; request: DiceRequest };

/** Runs a procedure to its end, asking `totalFor` for each throw. */
export function drive<T>(procedure: Procedure<T>, totalFor: (request: DiceRequest) => number): T {
  let step = procedure.next(0);
  while (!step.done) step = procedure.next(totalFor(step.value));
  return step.value;
}

/** Puts a name to each throw of a procedure, for a prompt that several people share. */
export function* thrownBy<T>(name: string, procedure: Procedure<T>): Procedure<T> {
  let step = procedure.next(0);
  while (!step.done) step = procedure.next(yield { ...step.value, why: `${name}: ${step.value.why}` });
  return step.value;
}

export function throwDice(dice: number, die: Die, sides?: number): number {
  let total = 0;
  for (let thrown = 0; thrown < dice; thrown++) total += die(sides);
  return total;
}

/** The app's dice, given a fair or seeded die. */
export const rollWith = <T>(procedure: Procedure<T>, die: Die): T =>
  drive(procedure, ({ dice, sides }) => throwDice(dice, die, sides));

/** A die of up to 65,536 sides, from random bytes. Draws past the last whole run of faces are dropped, or low faces would gain. */
export const fairDie =
  (randomByte: () => number): Die =>
  (sides = SIDES) => {
    const span = sides > 256 ? 256 ** 2 : 256;
    const draw = () => (span > 256 ? randomByte() * 256 : 0) + randomByte();
    let drawn = draw();
    while (drawn >= span - (span % sides)) drawn = draw();
    return (drawn % sides) + 1;
  };

type Dice = Pick<DiceRequest, "dice" | "sides">;

export const formatDice = ({ dice, sides }: Dice) => `${dice}d${sides ?? ""}`;

export const sameRequest = (one: DiceRequest, other: DiceRequest) =>
  one.dice === other.dice && one.sides === other.sides && one.why === other.why;

const canThrow = ({ dice, sides = SIDES }: Dice, total: number) =>
  Number.isInteger(total) && total >= dice && total <= dice * sides;

function checkTotal(request: Dice, total: number) {
  if (!canThrow(request, total)) throw new Refusal(`${formatDice(request)} cannot make ${total}.`);
  return total;
}

/** The table's dice: feeds in the totals known so far, and says what the procedure wants next. */
export function advance<T>(procedure: Procedure<T>, totals: readonly number[]): Progress<T> {
  let step = procedure.next(0);
  for (const total of totals) {
    if (step.done) throw new Error("There are more totals than the rule asks for.");
    step = procedure.next(checkTotal(step.value, total));
  }
  return step.done ? { done: true, result: step.value } : { done: false, request: step.value };
}

/** Scripted dice: single faces in the order rolled. The rule must use all of them and no more. */
export function scripted<T>(procedure: Procedure<T>, faces: readonly number[]): T {
  let used = 0;
  const result = rollWith(procedure, (sides) => {
    const face = faces[used++];
    if (face === undefined) throw new Error(`The rule wants more than the ${faces.length} dice given.`);
    if (!canThrow({ dice: 1, sides }, face)) throw new Error(`A die has no face ${face}.`);
    return face;
  });
  if (used < faces.length) throw new Error(`The rule used ${used} of the ${faces.length} dice given.`);
  return result;
}

/** Runs a procedure again on dice already thrown, so that a retry never rerolls. */
export function replay<T>(procedure: Procedure<T>, thrown: readonly Thrown[]): T {
  const stale = () => new Refusal("The sheet changed while the dice were rolling. Roll again.");
  let used = 0;
  const result = drive(procedure, (request) => {
    const next = thrown[used++];
    if (!next || !sameRequest(next, request)) throw stale();
    return checkTotal(request, next.total);
  });
  if (used < thrown.length) throw stale();
  return result;
}
