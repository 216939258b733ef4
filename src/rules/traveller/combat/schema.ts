import * as z from "zod/mini";
import { nameField, wholeField } from "../../fields";
import { ARMORS, COMBAT_RANGES, WEAPON_IDS } from "./weaponTable";

export const MAX_SHOTS = 999;

const dm = z.optional(wholeField(-20, 20));
const score = z.optional(wholeField(0, 33));
const dms = <Key extends string>(keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, dm])) as Record<Key, typeof dm>;

const DM_COLUMNS = ["needsDm", "bestDm", "weakDm", ...ARMORS, ...COMBAT_RANGES] as const;

/** A weapon from the list, or one that the table made up by changing the numbers of the one that it is like. */
const weaponSchema = z.strictObject({
  id: z.enum(WEAPON_IDS),
  alloy: z.optional(z.boolean()),
  skill: z.optional(nameField),
  changes: z.optional(
    z.strictObject({
      dice: z.optional(wholeField(1, 20)),
      needs: score,
      best: score,
      shots: z.optional(wholeField(1, MAX_SHOTS)),
      ...dms(DM_COLUMNS),
    }),
  ),
});

export const WORN = [...ARMORS, "battle-dress", "vacc-suit"] as const;

/** Armour from the list. `dm` is for a made-up one that is better or worse than the one that it is like. */
const armorSchema = z.strictObject({ id: z.enum(WORN), dm });

/** What an item of gear can add. Left out, its name says whether it is a weapon or armour; null says that it is not. */
export const armsShape = {
  weapon: z.optional(z.nullable(weaponSchema)),
  armor: z.optional(z.nullable(armorSchema)),
  /** The shots spent since it was loaded. */
  fired: z.optional(wholeField(0, MAX_SHOTS)),
  ablatHits: z.optional(wholeField(0, 99)),
};

export const combatHouseField = z
  .record(z.string().check(z.regex(/^[\w.-]{1,40}$/)), z.number().check(z.gte(-1000), z.lte(1000)))
  .check(z.refine((house) => Object.keys(house).length <= 300));

export const combatShape = {
  /** The names of the weapon in hand and the armour worn, or empty for none. Left out, each is the first in the gear. */
  inHand: z.optional(nameField),
  wearing: z.optional(nameField),
  combatHouse: z.optional(combatHouseField),
};

export const situationSchema = z.strictObject({
  cover: z.optional(z.enum(["cover", "concealed"])),
  light: z.optional(z.enum(["dim", "dark"])),
  modifier: dm,
  drawing: z.optional(z.boolean()),
  weakened: z.optional(z.boolean()),
  /** One shot, from a gun that would fire a burst. */
  single: z.optional(z.boolean()),
  /** The target stands beside the one aimed at. */
  neighbor: z.optional(z.boolean()),
  /** A laser pike is used in melee. */
  strike: z.optional(z.boolean()),
});

export type Weapon = z.infer<typeof weaponSchema>;
export type Worn = z.infer<typeof armorSchema>;
export type Situation = z.infer<typeof situationSchema>;
