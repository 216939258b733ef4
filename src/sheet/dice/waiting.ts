import * as z from "zod/mini";
import { thrownSchema } from "../../rules/procedure";
import type { Kept } from "../../store";

const NAME = "dice";

export type DiceKeeper = Pick<Kept, "get" | "set">;

const waitingSchema = z.strictObject({
  label: z.string(),
  thrown: z.array(thrownSchema),
  /** The action that asked, for as long as its prompt is open. A restart then opens the prompt again. */
  asking: z.optional(z.strictObject({ name: z.string(), args: z.unknown() })),
});

/** Real dice that have been tapped in for a roll that is not finished. They belong to this phone, not the record. */
export type WaitingDice = z.infer<typeof waitingSchema>;

export const readWaitingDice = (kept: DiceKeeper) => waitingSchema.safeParse(kept.get(NAME)).data;

export const keepWaitingDice = (kept: DiceKeeper, waiting?: WaitingDice) => kept.set(NAME, waiting);
