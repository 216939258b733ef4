export const ARMORS = ["none", "jack", "mesh", "cloth", "reflec", "ablat", "combat"] as const;
export type Armor = (typeof ARMORS)[number];

export const COMBAT_RANGES = ["close", "short", "medium", "long", "very-long"] as const;
export type CombatRange = (typeof COMBAT_RANGES)[number];

/** A weapon's numbers. One with no DM for a range cannot attack there. */
export type WeaponNumbers = Record<Armor, number> &
  Partial<Record<CombatRange, number>> & {
    dice: number;
    /** Below this Strength, or for a gun Dexterity, an attack takes `needsDm`. From `best` up it takes `bestDm`. */
    needs: number;
    needsDm: number;
    best: number;
    bestDm: number;
    weakDm: number;
    /** 0 for a melee weapon. */
    shots: number;
    kg: number;
    magazineKg: number;
  };

type Pair = [number, number];

const byName = <Key extends string>(keys: readonly Key[], values: number[]) =>
  Object.fromEntries(values.map((value, at) => [keys[at], value])) as Record<Key, number>;

const melee = (
  name: string,
  dice: number,
  [needs, needsDm]: Pair,
  [best, bestDm]: Pair,
  weakDm: number,
  kg: number,
  armor: number[],
  range: number[],
): WeaponNumbers & { name: string } => ({
  name,
  dice,
  needs,
  needsDm,
  best,
  bestDm,
  weakDm,
  kg,
  shots: 0,
  magazineKg: 0,
  ...byName(ARMORS, armor),
  ...byName(COMBAT_RANGES, range),
});

const gun = (
  name: string,
  dice: number,
  needs: Pair,
  best: Pair,
  shots: number,
  [kg, magazineKg]: Pair,
  armor: number[],
  range: number[],
) => ({ ...melee(name, dice, needs, best, 0, kg, armor, range), shots, magazineKg });

/** Book 1's weapons: wound dice, Needs, Best, a weakened blow's DM or the shots, kg, and the DMs for armour and range. */
// biome-ignore format: a row for each weapon
export const WEAPON_TABLE = {
  hands: melee("Hands", 1, [6, -2], [9, 1], -2, 0, [1, -1, -4, -4, 0, -1, -6], [2, 1]),
  club: melee("Club", 2, [5, -4], [8, 2], -1, 1, [0, 0, -2, -3, 0, -2, -7], [1, 2]),
  dagger: melee("Dagger", 2, [4, -2], [8, 2], -2, 0.25, [0, -1, -4, -4, 0, -2, -7], [1, -1]),
  blade: melee("Blade", 2, [5, -2], [9, 1], -2, 0.35, [1, 0, -4, -4, 1, -3, -5], [1, 1]),
  foil: melee("Foil", 1, [5, -1], [10, 1], -2, 0.5, [2, 0, -4, -3, 2, -2, -6], [-1, 0]),
  cutlass: melee("Cutlass", 3, [7, -2], [11, 2], -4, 1.25, [4, 3, -2, -3, 4, -2, -6], [-4, 2]),
  sword: melee("Sword", 2, [6, -2], [10, 1], -3, 1, [3, 3, -3, -3, 3, -2, -6], [-2, 1]),
  broadsword: melee("Broadsword", 4, [8, -4], [12, 2], -4, 2.5, [5, 5, 1, 0, 5, 1, -4], [-8, 3]),
  bayonet: melee("Bayonet", 3, [5, -2], [9, 2], -2, 0.25, [2, 1, 0, -1, 2, -2, -6], [-1, 2]),
  spear: melee("Spear", 2, [5, -1], [9, 2], -3, 2, [1, 0, -2, -2, -1, -3, -6], [-2, 1]),
  halberd: melee("Halberd", 3, [6, -2], [10, 2], -3, 2.5, [4, 3, -2, -3, 4, -2, -5], [0, 1]),
  pike: melee("Pike", 3, [7, -3], [10, 2], -3, 3, [1, 0, -2, -2, -1, -3, -6], [-4, 4]),
  cudgel: melee("Cudgel", 2, [5, -1], [8, 2], -1, 1, [0, 0, -2, -3, 0, -2, -7], [0, 0]),
  "body-pistol": gun("Body pistol", 2, [8, -3], [11, 1], 6, [0.25, 0.05], [0, 0, -2, -4, -4, -2, -7], [2, 1, -6]),
  "auto-pistol": gun("Auto pistol", 3, [7, -2], [10, 1], 15, [0.75, 0.25], [1, 1, -1, -3, 1, -1, -5], [1, 2, -4, -6]),
  "revolver": gun("Revolver", 3, [7, -2], [9, 1], 6, [0.9, 0.1], [1, 1, -1, -3, 1, -1, -5], [1, 2, -3, -5]),
  "carbine": gun("Carbine", 3, [5, -1], [9, 1], 10, [3, 0.125], [2, 2, 0, -3, 2, -1, -5], [-4, 1, -2, -4, -5]),
  "rifle": gun("Rifle", 3, [6, -2], [8, 1], 20, [4, 0.5], [3, 3, 0, -3, 2, 1, -5], [-4, 1, 0, -1, -3]),
  "auto-rifle": gun("Auto rifle", 3, [7, -2], [10, 2], 20, [5, 0.5], [6, 6, 2, -1, 6, 3, -3], [-8, 0, 2, 1, -2]),
  "shotgun": gun("Shotgun", 4, [4, -1], [9, 1], 10, [3.75, 0.75], [5, 5, -1, -3, 5, 2, -5], [-8, 1, 3, -6]),
  "smg": gun("SMG", 3, [6, -2], [9, 2], 30, [2.5, 0.5], [5, 5, 0, -3, 5, 2, -4], [-4, 3, 3, -3, -9]),
  "laser-carbine": gun("Laser carbine", 4, [6, -3], [10, 2], 50, [5, 3], [2, 2, 1, 1, -8, -7, -6], [-2, 1, 1, 1, 0]),
  "laser-rifle": gun("Laser rifle", 5, [7, -3], [11, 2], 100, [6, 4], [3, 3, 2, 2, -8, -7, -6], [-4, 2, 2, 2, 1]),
};

export type TableWeapon = keyof typeof WEAPON_TABLE;

/** The laser pike shoots as one of the table's weapons, and strikes as another. */
export type WeaponId = TableWeapon | "laser-pike";
export const WEAPON_IDS = [...Object.keys(WEAPON_TABLE), "laser-pike"] as WeaponId[];
