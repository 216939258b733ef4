import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../fields";
import { priorSchema } from "./career/schema";
import { blankCharacter, characterShape } from "./character/schema";
import { CHARACTERISTICS, MAX_DIGIT } from "./characteristics";
import { blankClock, blankPath, clockShape, pathShape } from "./path/schema";
import { blankService, serviceShape } from "./rebels/schema";
import { MAX_RATING, TALENTS } from "./talentList";
import { blankUses, usesShape } from "./uses/schema";

export const MAX_AGE = 999;

/** Everything that would give a psion away. */
export const psionicsSchema = z.strictObject({
  rules: z.enum(["burke", "book3"]),
  /** The psionic rating, or null until the character is examined. */
  rating: z.nullable(wholeField(0, MAX_RATING)),
  /** Levels as rolled or typed; `levelOf` caps them at the rating. */
  talents: z.partialRecord(z.enum(TALENTS), wholeField(1, MAX_RATING)),
  ...pathShape,
  ...usesShape,
});

export const psionSchema = z.strictObject({
  name: nameField,
  age: wholeField(0, MAX_AGE),
  characteristics: z.record(z.enum(CHARACTERISTICS), wholeField(0, MAX_DIGIT)),
  notes: notesField,
  ...characterShape,
  ...clockShape,
  ...serviceShape,
  prior: z.optional(priorSchema),
  ...psionicsSchema.shape,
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
  ...blankCharacter(),
  ...blankClock(),
  ...blankService(),
  ...blankPath(),
  ...blankUses(),
});
