import { ARMORS, type TableWeapon, WEAPON_TABLE, type WeaponNumbers } from "./weaponTable";

/** The table's own numbers, by the keys of `DOUBTFUL` and `DOUBTFUL_CELLS`. */
export type CombatHouse = Readonly<Record<string, number>>;

/** `options` names the values from `min` up, for a number that stands for a choice. */
export type Doubt = {
  label: string;
  book: number;
  min: number;
  max: number;
  switch?: boolean;
  options?: readonly string[];
};

const dm = (label: string, book: number): Doubt => ({ label, book, min: -20, max: 20 });
export const count = (label: string, book: number, min: number, max: number): Doubt => ({
  label,
  book,
  min,
  max,
});
const rule = (label: string, on = true): Doubt => ({ label, book: Number(on), min: 0, max: 1, switch: true });

/** The numbers and rules of combat that could not be checked against Book 1. */
export const DOUBTFUL = {
  cover: dm("Cover", -4),
  concealed: dm("Concealment", -1),
  dark: dm("A shot in the dark", -9),
  dim: dm("A shot in dim light", -6),
  ablatWear: count("What a laser hit adds to ablat's DM", 1, 0, 20),
  gunsParry: rule("A long gun parries as a cudgel"),
  neighborDm: dm("A burst at a neighbour", -3),
  burstNeighbors: count("Neighbours under a burst", 2, 0, 9),
  smgSingle: rule("An SMG can fire one shot", false),
  evadersSpared: rule("Evaders are never neighbours"),
  vaccSuit: { ...count("A vacc suit counts as", 3, 0, 6), options: ARMORS },
  surpriseDm: dm("Surprise, for each of Leader, Tactics and military service", 1),
  alarm: count("A fall raises the alarm on", 9, 2, 13),
  arctic: dm("Opening range in the arctic", 2),
  city: dm("Opening range in a city", -4),
  mediumBands: count("Medium range, in bands", 2, 1, 20),
  longBands: count("Long range, in bands", 10, 1, 40),
  veryLongBands: count("Very long range, in bands", 20, 1, 60),
  runningBlows: count("Blows spent in running", 1, 0, 9),
  freeBlows: rule("Weakened blows, and those at the surprised or helpless, spend none"),
  moraleDm: dm("Morale, for each of a military unit, a leader and his Tactics", 1),
  leaderFallen: dm("Morale, after the leader falls", -2),
  restMinutes: count("Minutes of rest that restore blows", 30, 1, 600),
  mourningRounds: count("Rounds for which his fall counts", 2, 0, 20),
  halfDown: dm("Morale, with over half down", -2),
} satisfies Record<string, Doubt>;

export const ruled = (house: CombatHouse | undefined, key: keyof typeof DOUBTFUL) =>
  house?.[key] ?? DOUBTFUL[key].book;

/** The cells of the weapon table that could not be checked. */
export const DOUBTFUL_CELLS: readonly `${TableWeapon}.${keyof WeaponNumbers}`[] = [
  "hands.needsDm",
  "hands.bestDm",
  "club.bestDm",
  "blade.combat",
  "foil.combat",
  "bayonet.kg",
  "spear.kg",
  "spear.combat",
  "halberd.combat",
  "pike.kg",
  "pike.combat",
  "body-pistol.magazineKg",
  "auto-pistol.magazineKg",
  "revolver.magazineKg",
  "carbine.magazineKg",
  "rifle.magazineKg",
  "auto-rifle.magazineKg",
  "shotgun.magazineKg",
  "smg.dice",
  "smg.magazineKg",
  "laser-carbine.magazineKg",
  "laser-rifle.magazineKg",
];

/** A weapon's numbers as the table plays them. */
export function numbersOf(id: TableWeapon, house: CombatHouse = {}): WeaponNumbers {
  const changed = Object.entries(house).filter(([key]) => key.startsWith(`${id}.`));
  if (!changed.length) return WEAPON_TABLE[id];
  return {
    ...WEAPON_TABLE[id],
    ...Object.fromEntries(changed.map(([key, value]) => [key.slice(id.length + 1), value])),
  };
}
