import * as z from "zod/mini";
import { listField, nameField, wholeField } from "../../fields";
import { armsShape, combatShape } from "../combat/schema";

export const MAX_SKILLS = 100;
export const MAX_SKILL_LEVEL = 15;
export const MAX_TERMS = 99;
export const MAX_CREDITS = 999_999_999_999;
export const MAX_GEAR = 200;
export const MAX_COUNT = 9999;
export const MAX_KG = 1_000_000;
export const MAX_DAMAGE = 999;
export const MAX_UNPLACED = 200;
export const BELT_CAPACITY = 30;
export const BELT_FACTORS = 10;
export const BELT_MODES = ["off", "shield", "float"] as const;

const itemSchema = z.strictObject({
  name: nameField,
  /** The weight of one. */
  kg: z.number().check(z.gte(0), z.lte(MAX_KG)),
  /** How many, for an item that is counted. Left out, there is one. */
  count: z.optional(wholeField(0, MAX_COUNT)),
  /** What one costs, in credits. */
  price: z.optional(wholeField(0, MAX_CREDITS)),
  ...armsShape,
});

export type Item = z.infer<typeof itemSchema>;

const wound = wholeField(0, 99);

/** The numbers of a sheet that a firefight can change, by name. One that is left out is 0. */
export const tallyField = z
  .record(z.string().check(z.maxLength(300)), wholeField(0, 9_999_999))
  .check(z.refine((tally) => Object.keys(tally).length <= 4 * MAX_GEAR));

/** What a sheet has had from one place in one firefight: the fighter's tally in that round. */
export const receiptSchema = z.strictObject({
  id: nameField,
  round: wholeField(0, 99_999),
  tally: tallyField,
});
export const MAX_RECEIPTS = 12;

export const characterShape = {
  career: nameField,
  rank: nameField,
  terms: wholeField(0, MAX_TERMS),
  skills: listField(
    z.strictObject({ name: nameField, level: wholeField(-MAX_SKILL_LEVEL, MAX_SKILL_LEVEL) }),
    MAX_SKILLS,
  ),
  credits: wholeField(0, MAX_CREDITS),
  gear: listField(itemSchema, MAX_GEAR),
  /** Points lost. The characteristics keep their unwounded values. */
  wounds: z.strictObject({ strength: wound, dexterity: wound, endurance: wound }),
  /** Whether the first wound of this fight has fallen. */
  bloodied: z.boolean(),
  /** The wounds that she brought into the fight, if any. It is read only while she is `bloodied`. */
  earlierWounds: z.optional(z.strictObject({ strength: wound, dexterity: wound })),
  /** Dice of damage that wait for the player to say where they fall. */
  unplaced: listField(wholeField(1, 9999), MAX_UNPLACED),
  belt: z.nullable(
    z.strictObject({
      mode: z.enum(BELT_MODES),
      charge: wholeField(0, BELT_CAPACITY),
      /** The last round absorbed nothing, and was the first of a pair. */
      quiet: z.boolean(),
      /** Its charge in Azhanti High Lightning. */
      factors: z.optional(wholeField(0, BELT_FACTORS)),
    }),
  ),
  /** The hours since her last wound and, in a facility, the count at which she is healed. */
  recovery: z.optional(
    z.strictObject({
      hours: wholeField(0, 999),
      serious: z.optional(z.boolean()),
      due: z.optional(wholeField(1, 1999)),
    }),
  ),
  /** Oldest first. */
  receipts: z.optional(listField(receiptSchema, MAX_RECEIPTS)),
  /** Her Zentag gear is played as in Azhanti High Lightning. */
  azhanti: z.optional(z.boolean()),
  ...combatShape,
};

export const blankCharacter = () => ({
  career: "",
  rank: "",
  terms: 0,
  skills: [],
  credits: 0,
  gear: [],
  wounds: { strength: 0, dexterity: 0, endurance: 0 },
  bloodied: false,
  unplaced: [],
  belt: null,
});
