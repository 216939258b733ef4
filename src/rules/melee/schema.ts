import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../fields";
import { ARMOR_IDS, SHIELD_IDS } from "./armor";
import { EDITIONS } from "./editions";
import { PEOPLE_IDS } from "./peoples";
import { MAX_EXTRA_HEXES, WEAPON_IDS } from "./weapons";

export const MAX_SCORE = 99;
export const MAX_HITS = 999;
export const MAX_WEAPONS = 12;

export const houseRulesSchema = z.strictObject({
  edition: z.enum(EDITIONS),
  heavyMail: z.boolean(),
  bronzeBreaksStone: z.boolean(),
});

const carriedSchema = z.strictObject({
  id: z.enum(WEAPON_IDS),
  ready: z.boolean(),
  broken: z.boolean(),
});

/** Everything about one fighter but the rules he plays by. */
export const figureSchema = z.strictObject({
  name: nameField,
  people: z.enum(PEOPLE_IDS),
  st: wholeField(1, MAX_SCORE),
  dx: wholeField(1, MAX_SCORE),
  armor: z.enum(ARMOR_IDS),
  shield: z.enum(SHIELD_IDS),
  weapons: z.array(carriedSchema).check(
    z.maxLength(MAX_WEAPONS),
    z.refine((weapons) => weapons.filter(({ ready }) => ready).length < 2, "Only one weapon can be ready."),
  ),
  hits: wholeField(0, MAX_HITS),
  reeling: z.boolean(),
  phalanx: z.boolean(),
  /** The extra hexes at which the ready weapon is held. */
  extension: wholeField(0, MAX_EXTRA_HEXES),
  /** The DX that the next strike loses because a foe closed in. */
  chokeUp: wholeField(0, MAX_EXTRA_HEXES),
});

export const warriorSchema = z.strictObject({
  ...figureSchema.shape,
  rules: houseRulesSchema,
  notes: notesField,
});

export type Carried = z.infer<typeof carriedSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type Warrior = z.infer<typeof warriorSchema>;
