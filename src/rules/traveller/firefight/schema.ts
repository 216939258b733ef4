import * as z from "zod/mini";
import { listField, nameField, notesField, wholeField } from "../../fields";
import { rosterChecks } from "../../sides";
import { receiptSchema, tallyField } from "../character/schema";
import { combatHouseField, situationSchema } from "../combat/schema";
import { COMBAT_RANGES } from "../combat/weaponTable";
import { psionSchema } from "../schema";

export const MAX_FIGHTERS = 40;
export const MAX_SIDES = 8;
export const MAX_ROUND = 9999;
export const MAX_BAND = 999;

export const idField = wholeField(1, 999_999);
export const serialField = z.optional(z.string().check(z.maxLength(40)));
const round = wholeField(0, MAX_ROUND + 99);
const score = wholeField(0, 199);
const flag = z.optional(z.boolean());

const sideSchema = z.strictObject({
  id: idField,
  name: nameField,
  /** It is a military unit, for morale. */
  military: flag,
  vehicle: flag,
  /** The round at whose end its leader fell. */
  leaderFell: z.optional(round),
});

const fighterSchema = z.strictObject({
  id: idField,
  side: idField,
  sheet: psionSchema,
  /** A player's character has level 0 in every weapon, places her own wounds, and never has to flee. */
  player: z.boolean(),
  /** Whether the players may see him. */
  revealed: z.boolean(),
  unrevealedBy: z.optional(z.enum(["referee", "sheet"])),
  band: wholeField(-MAX_BAND, MAX_BAND),
  /** Those with the same number are touching. */
  huddle: z.optional(idField),
  cover: situationSchema.shape.cover,
  /** As he entered the fight. New wounds do not lower them. */
  began: z.strictObject({ strength: score, dexterity: score, endurance: score }),
  blowsSpent: wholeField(0, MAX_ROUND),
  /** Since he last spent a blow, the rounds in a row that he has only stood. */
  rested: z.optional(round),
  /** This round's doings. `moved` counts bands. */
  round: z.strictObject({
    moved: wholeField(0, 99),
    evades: z.boolean(),
    drew: z.boolean(),
    acted: z.boolean(),
    fought: flag,
  }),
  target: z.optional(idField),
  /** A blast keeps him unconscious until this round. */
  stunnedUntil: z.optional(round),
  /** His wounds keep him unconscious until this round. */
  outUntil: z.optional(round),
  /** He acts for a side that is not his own. `by` is the telepath, unless she is secret. */
  turned: z.optional(z.strictObject({ from: idField, by: z.optional(idField) })),
  gone: z.optional(z.enum(["fled", "slipped away"])),
  /** The stored character that he was copied from. */
  source: z.optional(
    z.strictObject({
      id: z.string().check(z.maxLength(100)),
      /** His tally as he joined. Only what differs from it goes back. */
      came: z.optional(tallyField),
      receipt: z.optional(receiptSchema),
    }),
  ),
});

/** What has hit a fighter this round, and lands at its end. */
const fallingSchema = z.strictObject({
  on: idField,
  lots: listField(wholeField(1, 9999), 30),
  /** The lots are energy, for his belt. */
  energy: flag,
  /** What he is left, whatever his wounds. */
  drops: z.optional(z.enum(["unconscious", "dead"])),
  /** The psion who blasted him, if she did it openly. */
  by: z.optional(idField),
});

// biome-ignore format: one list
export const TERRAINS = ["desert", "clear", "mountain", "rough", "sea", "forest", "river", "jungle", "underwater", "swamp", "indoors", "arctic", "city"] as const;

/** What is left out is rolled. A `surprise` of null is nobody's. */
export const openingSchema = z.strictObject({
  surprise: z.optional(z.nullable(idField)),
  range: z.optional(z.enum(COMBAT_RANGES)),
  terrain: z.enum(TERRAINS),
});

export const firefightSchema = z
  .strictObject({
    name: nameField,
    notes: notesField,
    house: combatHouseField,
    sides: z.array(sideSchema).check(z.minLength(2), z.maxLength(MAX_SIDES)),
    fighters: listField(fighterSchema, MAX_FIGHTERS),
    /** Sides, fighters and huddles draw their ids from here, so none is used twice. */
    nextId: idField,
    /** 0 until the fight begins. */
    round,
    /** The round's wounds have landed, and it closes once the players have placed theirs. */
    landed: z.optional(z.strictObject({ victims: listField(idField, MAX_FIGHTERS) })),
    ended: z.boolean(),
    /** Drawn as it begins. Receipts name the fight by it, so that no copy hands back again. */
    serial: serialField,
    /** What has been chosen so far for the opening. */
    opening: z.optional(z.partial(openingSchema)),
    light: situationSchema.shape.light,
    /** The side that acts alone, until a round ends in alarm. */
    surprise: z.optional(z.strictObject({ side: idField, noise: z.boolean() })),
    falling: listField(fallingSchema, MAX_FIGHTERS * 12),
  })
  .check(...rosterChecks("fighter"));

export type Firefight = z.infer<typeof firefightSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type Side = z.infer<typeof sideSchema>;
export type Falling = z.infer<typeof fallingSchema>;

export const newFirefight = (): Firefight => ({
  name: "",
  notes: "",
  house: {},
  sides: [
    { id: 1, name: "The party" },
    { id: 2, name: "The foe" },
  ],
  fighters: [],
  nextId: 3,
  round: 0,
  ended: false,
  falling: [],
});

export const FRESH_ROUND: Fighter["round"] = { moved: 0, evades: false, drew: false, acted: false };

/** Whether the table knows that it is coming. A secret blast shows nowhere until it lands. */
export const isForeseen = ({ drops, by }: Falling) => !drops || by !== undefined;
