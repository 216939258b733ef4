import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../fields";
import { MAX_RATING, TALENTS } from "./talents";
import { CHARACTERISTICS, MAX_DIGIT } from "./upp";

export const MAX_AGE = 999;

export const psionSchema = z.strictObject({
  name: nameField,
  rules: z.enum(["burke", "book3"]),
  age: wholeField(0, MAX_AGE),
  characteristics: z.record(z.enum(CHARACTERISTICS), wholeField(0, MAX_DIGIT)),
  /** Null until the character is examined. */
  rating: z.nullable(wholeField(0, MAX_RATING)),
  /** Levels as rolled or typed; `levelOf` caps them at the rating. */
  talents: z.partialRecord(z.enum(TALENTS), wholeField(1, MAX_RATING)),
  notes: notesField,
});

export type Psion = z.infer<typeof psionSchema>;
export type Rules = Psion["rules"];

export const newPsion = (): Psion => ({
  name: "",
  rules: "burke",
  age: 18,
  characteristics: {
    strength: 7,
    dexterity: 7,
    endurance: 7,
    intelligence: 7,
    education: 7,
    social: 7,
  },
  rating: null,
  talents: {},
  notes: "",
});
