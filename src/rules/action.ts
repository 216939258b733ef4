import * as z from "zod/mini";
import { listField } from "./fields";
import { type Procedure, replay, thrownSchema } from "./procedure";
import { Refusal, type Report, withDice } from "./report";
import type { Seat } from "./seat";

/** An act of play on a record of type `T`, which can be asked for by name from any phone. */
export type Action<T, Args = never> = {
  args: z.ZodMiniType<unknown>;
  may: (value: T, seat: Seat, args: Args) => boolean;
  /** The label names the step for Undo and the dice prompt, so it must hold no secret. */
  label: (value: T, args: Args) => string;
  /** Throws a `Refusal` for what the rules do not allow. */
  run: (value: T, args: Args) => Report<T> | Procedure<Report<T>>;
};

export type Actions<T> = Record<string, Action<T>>;
export type ArgsOf<A> = A extends { args: infer Schema extends z.ZodMiniType } ? z.input<Schema> : never;

/** `actionOn<Fight>()` gives a way to write actions whose arguments take their type from their schema. */
export const actionOn =
  <T>() =>
  <Schema extends z.ZodMiniType>(action: Action<T, z.output<Schema>> & { args: Schema }) =>
    action;

export const noArgs = z.strictObject({});

const MAX_THROWS = 1000;

const requestSchema = z.strictObject({
  name: z.string(),
  args: z.unknown(),
  dice: listField(thrownSchema, MAX_THROWS),
});

/** An action with its arguments and dice, as plain JSON. */
export type Request = z.infer<typeof requestSchema>;

function* asProcedure<T>(made: Report<T> | Procedure<Report<T>>): Procedure<Report<T>> {
  return "after" in made ? made : yield* made;
}

/** Checks an action's name, arguments and seat, and gives its label and the procedure that carries it out. */
export function prepare<T>(actions: Actions<T>, value: T, seat: Seat, name: string, given: unknown) {
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action) throw new Refusal(`There is no act called “${name}” here.`);
  const parsed = action.args.safeParse(given);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join(".") || "arguments";
    throw new Refusal(`The act “${name}” cannot use the value given for “${field}”.`);
  }
  // The action's own schema has vouched for the type that the table of actions forgets.
  const args = parsed.data as never;
  if (!action.may(value, seat, args)) throw new Refusal("That is not yours to do.");
  return { label: action.label(value, args), start: () => asProcedure(action.run(value, args)) };
}

/** Carries out a request, from this phone or another, on the dice that came with it. */
export function perform<T>(actions: Actions<T>, value: T, seat: Seat, request: unknown): Report<T> {
  const parsed = requestSchema.safeParse(request);
  if (!parsed.success) throw new Refusal("That is not a request that Muster can read.");
  const { name, args, dice } = parsed.data;
  return withDice(replay(prepare(actions, value, seat, name, args).start(), dice), dice);
}
