import * as z from "zod/mini";
import { MAX_ADDS, MAX_DICE } from "../dice";
import { nameField, notesField, wholeField } from "../fields";
import { ALL_ARMOR_IDS, SHIELD_IDS } from "./armor";
import { EDITIONS } from "./editions";
import { PEOPLE_IDS } from "./peoples";
import { ALL_WEAPON_IDS, MAX_EXTRA_HEXES } from "./weapons";

export const MAX_SCORE = 99;
export const MAX_HITS = 999;
export const MAX_WEAPONS = 12;
export const MAX_CREW = 5;
export const MAX_RANKS = 16;
export const MAX_EXPERIENCE = 99_999;
export const MAX_BOUGHT = 8;
export const MAX_TURNS_PER_SHOT = 9;
/** The bound, either way, on what custom gear stops, costs in DX and allows in MA. */
export const MAX_GEAR_FIGURE = 30;
/** The fights whose receipts a figure keeps. An elephant's riders each keep as many. */
export const MAX_RECEIPTS = 12;

export const POSTURES = ["standing", "kneeling", "prone", "fallen"] as const;
export const GUARDS = ["none", "defend", "dodge"] as const;
export const PAIR_ROLES = ["none", "pikeman", "archer"] as const;
const SHIELD_STATES = ["ready", "slung", "dropped"] as const;

export const houseRulesSchema = z.strictObject({
  edition: z.enum(EDITIONS),
  heavyMail: z.boolean(),
  bronzeBreaksStone: z.boolean(),
  kneelingCover: wholeField(0, 9),
});

const trait = z.optional(z.boolean());

const customWeaponSchema = z.strictObject({
  name: nameField,
  damage: z.strictObject({ dice: wholeField(1, MAX_DICE), adds: wholeField(-MAX_ADDS, MAX_ADDS) }),
  st: wholeField(0, MAX_SCORE),
  thrown: trait,
  pole: trait,
  twoHanded: trait,
  missile: trait,
  stone: trait,
  pike: trait,
  dagger: trait,
  crossbow: trait,
  extraHexes: z.optional(wholeField(0, MAX_EXTRA_HEXES)),
  turnsPerShot: z.optional(wholeField(1, MAX_TURNS_PER_SHOT)),
  fasterAt: z.optional(wholeField(1, MAX_SCORE)),
});

const customShieldSchema = z.strictObject({
  name: nameField,
  stops: wholeField(0, MAX_GEAR_FIGURE),
  dx: wholeField(-MAX_GEAR_FIGURE, MAX_GEAR_FIGURE),
});

const customArmorSchema = z.strictObject({
  ...customShieldSchema.shape,
  ma: wholeField(0, MAX_GEAR_FIGURE),
  metal: z.optional(z.enum(["mail", "plate"])),
});

export const MAX_RADIUS = 12;

const coordinate = wholeField(-MAX_RADIUS, MAX_RADIUS);

/** A hex of an arena, as axial q and r. */
export const hexField = z.readonly(z.tuple([coordinate, coordinate]));

const carriedShape = {
  ready: z.boolean(),
  broken: z.boolean(),
  /** On the ground until it is picked up. */
  lost: z.optional(z.enum(["dropped", "thrown"])),
  /** Where it lies, in a fight on a map. */
  lies: z.optional(hexField),
  /** The figure in the fight whose it is, if it was picked up from another. */
  owner: z.optional(wholeField(1, 999_999)),
  /** The turns until it can shoot again. */
  reload: z.optional(wholeField(0, MAX_TURNS_PER_SHOT)),
};

const carriedSchema = z.discriminatedUnion("id", [
  z.strictObject({ ...carriedShape, id: z.enum(ALL_WEAPON_IDS) }),
  z.strictObject({ ...carriedShape, id: z.literal("custom"), custom: customWeaponSchema }),
]);

const riderSchema = z.strictObject({
  name: nameField,
  people: z.enum(PEOPLE_IDS),
  st: wholeField(1, MAX_SCORE),
  dx: wholeField(1, MAX_SCORE),
  experience: wholeField(0, MAX_EXPERIENCE),
  /** The points of ST and DX that experience has paid for. */
  bought: wholeField(0, MAX_BOUGHT),
  armor: z.union([z.enum(ALL_ARMOR_IDS), customArmorSchema]),
  shield: z.union([z.enum(SHIELD_IDS), customShieldSchema]),
  /** The custom armour and shield that he owns and does not have on. */
  spareArmor: z.optional(customArmorSchema),
  spareShield: z.optional(customShieldSchema),
  shieldState: z.enum(SHIELD_STATES),
  weapons: z.array(carriedSchema).check(
    z.maxLength(MAX_WEAPONS),
    z.refine((weapons) => weapons.filter(({ ready }) => ready).length < 2, "Only one weapon can be ready."),
  ),
  hits: wholeField(0, MAX_HITS),
  reeling: z.boolean(),
  posture: z.enum(POSTURES),
  guard: z.enum(GUARDS),
  onBody: z.boolean(),
  behindBody: z.boolean(),
  /** In hand-to-hand combat. */
  grappling: z.boolean(),
  /** On an elephant. One who is `falling` has yet to roll for it. */
  mount: z.enum(["none", "riding", "falling"]),
  /** What has happened to him in this turn. */
  turn: z.strictObject({
    hits: wholeField(0, MAX_HITS),
    /** The first of two shots is made. */
    shotOnce: z.boolean(),
    acted: z.boolean(),
    /** A strike has wounded him. */
    struck: z.boolean(),
    /** He is known to have wounded a foe. */
    dealt: z.boolean(),
    /** What raising his guard changed, if he was reeling or had acted. Lowering it brings that back. */
    beforeGuard: z.optional(z.strictObject({ reeling: z.boolean(), acted: z.boolean() })),
  }),
  phalanx: z.boolean(),
  rank: wholeField(1, MAX_RANKS),
  ranksBehind: wholeField(0, MAX_RANKS - 1),
  pair: z.enum(PAIR_ROLES),
  /** The extra hexes at which the ready weapon is held. */
  extension: wholeField(0, MAX_EXTRA_HEXES),
  /** The DX that the next strike loses because a foe closed in. */
  chokeUp: wholeField(0, MAX_EXTRA_HEXES),
});

/** Everything about one fighter but the rules he plays by. Only an elephant has a crew. */
export const figureSchema = z.strictObject({
  ...riderSchema.shape,
  crew: z.optional(z.array(riderSchema).check(z.maxLength(MAX_CREW))),
});

export const ticketField = z.string().check(z.minLength(1), z.maxLength(40));
export const seatField = wholeField(0, MAX_CREW - 1);
export const brokenField = z.array(nameField).check(z.maxLength(MAX_WEAPONS));

/** How much of one fight a warrior has settled, whether he took the harm or was let off. */
export const receiptSchema = z.strictObject({
  /** The ticket that his figure holds in the fight. */
  ticket: ticketField,
  /** The rider's place in the crew, if the record is an elephant's. */
  seat: z.optional(seatField),
  /** How often the fight had been taken up again. */
  resumed: wholeField(0, 9999),
  /** The hits and the broken gear that his figure had in the fight. */
  hits: wholeField(0, MAX_HITS),
  broken: brokenField,
  /** The fight killed him on his own sheet too. */
  dead: z.boolean(),
  /** All that the fight has paid him. */
  experience: wholeField(0, MAX_EXPERIENCE),
});

export const warriorSchema = z.strictObject({
  ...figureSchema.shape,
  rules: houseRulesSchema,
  notes: notesField,
  /** Oldest first. */
  receipts: z.optional(z.array(receiptSchema).check(z.maxLength(MAX_RECEIPTS * (MAX_CREW + 1)))),
});

export type CustomWeapon = z.infer<typeof customWeaponSchema>;
export type Carried = z.infer<typeof carriedSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type Warrior = z.infer<typeof warriorSchema>;
