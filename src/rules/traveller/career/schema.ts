import * as z from "zod/mini";
import { listField, nameField, wholeField } from "../../fields";

/** In the order of the draft's die. */
export const SERVICES = ["navy", "marines", "army", "scouts", "merchants", "other"] as const;
export type ServiceId = (typeof SERVICES)[number];

/** The part of a history that follows the last term. Part 0 comes before the first. */
export const MUSTERING_OUT = 100;

const count = wholeField(0, 200);

/** A Book 1 career. What it has earned so far is on the sheet itself. */
export const priorSchema = z.strictObject({
  // biome-ignore format: the steps in their order
  step: z.enum(["upp", "enlist", "survival", "commission", "promotion", "skill", "ageing", "crisis", "reenlist", "decide", "muster", "done"]),
  service: z.optional(z.enum(SERVICES)),
  drafted: z.boolean(),
  rank: wholeField(0, 6),
  /** The rolls left, for this term's skills or in mustering out. */
  rolls: count,
  cashRolls: count,
  /** What the last roll left the player to choose. */
  pick: z.optional(z.enum(["blade", "gun", "vehicle"])),
  /** The step's throw killed him. */
  dead: z.boolean(),
  benefits: listField(nameField, 200),
  /** Each entry's term, its words, and whether it was bad (−1), plain or good (1). */
  history: listField(z.tuple([count, nameField, wholeField(-1, 1)]), 2000),
});

export type Prior = z.infer<typeof priorSchema>;
export type PickKind = NonNullable<Prior["pick"]>;
