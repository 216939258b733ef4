import type { Roll } from "../dice";
import { type HouseRules, idsOf, inEdition, type Row } from "./editions";

/** A `natural` weapon is part of the body, and is never dropped or broken. */
type Trait =
  "thrown" | "pole" | "twoHanded" | "missile" | "stone" | "pike" | "dagger" | "crossbow" | "natural";

export type Weapon = Partial<Record<Trait, boolean>> & {
  name: string;
  damage: Roll;
  /** The ST needed to attack with it. */
  st: number;
  /** How many hexes past the next one it can be held out. */
  extraHexes?: number;
  /** One, if left out. */
  turnsPerShot?: number;
  /** The adjDX at which it shoots a step faster. */
  fasterAt?: number;
  maxMegahexes?: number;
  remark?: string;
};

const d = (dice: number, adds = 0): Roll => ({ dice, adds });

function arm(name: string, damage: Roll, st: number, ...traits: Trait[]): Weapon {
  const weapon: Weapon = { name, damage, st };
  for (const trait of traits) weapon[trait] = true;
  return weapon;
}

const BASE = {
  dagger: arm("dagger", d(1, -1), 0, "thrown", "dagger"),
  rapier: arm("rapier", d(1), 9),
  club: arm("club", d(1), 9, "thrown"),
  hammer: arm("hammer", d(1, 1), 10, "thrown"),
  cutlass: arm("cutlass", d(2, -2), 10),
  shortsword: arm("shortsword", d(2, -1), 11),
  mace: arm("mace", d(2, -1), 11, "thrown"),
  "small-ax": arm("small ax", d(1, 2), 11, "thrown"),
  broadsword: arm("broadsword", d(2), 12),
  morningstar: arm("morningstar", d(2, 1), 13),
  "two-handed-sword": arm("two-handed sword", d(3, -1), 14, "twoHanded"),
  battleaxe: arm("battleaxe", d(3), 15, "twoHanded"),
  javelin: arm("javelin", d(1, -1), 9, "thrown", "pole"),
  spear: { ...arm("spear", d(1, 2), 11, "thrown", "pole", "twoHanded"), legacy: { damage: d(1, 1) } },
  halberd: { ...arm("halberd", d(2, -1), 13, "pole", "twoHanded"), legacy: { damage: d(2) } },
  "pike-axe": arm("pike axe", d(2, 2), 15, "pole", "twoHanded"),
  rock: arm("rock", d(1, -4), 0, "missile"),
  sling: arm("sling", d(1, -2), 0, "missile", "twoHanded"),
  "small-bow": { ...arm("small bow", d(1, -1), 9, "missile", "twoHanded"), fasterAt: 15 },
  "horse-bow": { ...arm("horse bow", d(1), 10, "missile", "twoHanded"), fasterAt: 16 },
  longbow: { ...arm("longbow", d(1, 2), 11, "missile", "twoHanded"), fasterAt: 18 },
  "light-crossbow": {
    ...arm("light crossbow", d(2), 12, "missile", "twoHanded", "crossbow"),
    turnsPerShot: 2,
    fasterAt: 14,
  },
  "heavy-crossbow": {
    ...arm("heavy crossbow", d(3), 15, "missile", "twoHanded", "crossbow"),
    turnsPerShot: 3,
    fasterAt: 16,
    legacy: { fasterAt: 14 },
  },
} satisfies Record<string, Row<Weapon>>;

const HISTORICAL = {
  "stone-spear": arm("stone spear", d(1, 1), 11, "thrown", "pole", "stone"),
  "flint-bow": { ...BASE["small-bow"], name: "flint bow", damage: d(1, -2) },
  boomerang: { ...arm("boomerang", d(1, -1), 9, "missile"), remark: "does not return" },
  blowpipe: {
    ...arm("blowpipe", d(1, -3), 0, "missile", "twoHanded"),
    maxMegahexes: 3,
    remark: "reaches 10 hexes",
  },
  assegai: arm("assegai", d(1, 1), 11, "pole"),
  "copper-bow": { ...BASE["horse-bow"], name: "copper bow", damage: d(1, -1) },
  "stone-axe": { ...BASE.hammer, name: "stone axe" },
  "stone-dagger": { ...BASE.dagger, name: "stone dagger", stone: true, remark: "breaks where others drop" },
  "assyrian-pike": {
    ...arm("Assyrian pike", BASE.spear.damage, 12, "pole", "pike"),
    extraHexes: 1,
    legacy: BASE.spear.legacy,
  },
  "persian-lance": { ...arm("Persian lance", d(1), 10, "thrown", "pole"), extraHexes: 1 },
  "persian-bow": { ...BASE["light-crossbow"], name: "Persian bow", crossbow: false, remark: "shot kneeling" },
  "hoplite-pike": { ...arm("hoplite pike", d(1, 2), 12, "pole", "pike"), extraHexes: 2 },
  "macedonian-pike": { ...arm("Macedonian pike", d(1, 2), 13, "pole", "pike"), extraHexes: 4 },
  goad: { ...BASE.club, name: "goad" },
} satisfies Record<string, Row<Weapon>>;

const ELEPHANT = {
  trunk: arm("trunk", d(2), 0, "natural"),
  tusks: { ...arm("tusks", d(2, 2), 0, "natural"), remark: "against multi-hex foes" },
  trample: { ...arm("trample", d(2), 0, "natural"), remark: "on a foe fallen or underneath" },
};

const WEAPONS = { ...BASE, ...HISTORICAL, ...ELEPHANT };

export type WeaponId = keyof typeof WEAPONS;
export const ALL_WEAPON_IDS = idsOf(WEAPONS);
/** What a man can carry. */
export const WEAPON_IDS: WeaponId[] = idsOf({ ...BASE, ...HISTORICAL });
export const MAX_EXTRA_HEXES = 4;

export const weaponOf = (id: WeaponId, rules: HouseRules) => inEdition<Weapon>(WEAPONS[id], rules);
export const weaponName = (id: WeaponId) => WEAPONS[id].name;

export const FOE_STRENGTHS = ["weaker", "equal", "stronger"] as const;
export type FoeStrength = (typeof FOE_STRENGTHS)[number];

export const CLOSE_DAGGER_DAMAGE = d(1, 2);
export const bareHands = (foe: FoeStrength) =>
  arm("bare hands", d(1, -2 - FOE_STRENGTHS.indexOf(foe)), 0, "natural");
