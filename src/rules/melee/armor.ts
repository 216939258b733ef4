import { type HouseRules, idsOf, inEdition, named, type Row } from "./editions";

export type Shield = { name: string; stops: number; dx: number };
export type Armor = Shield & { ma: number; metal?: "mail" | "plate" };

export const UNARMORED_MA = 10;

const mail = { stops: 3, dx: -3, ma: 6, metal: "mail" } as const;

const ARMOR = {
  none: { name: "no armour", stops: 0, dx: 0, ma: UNARMORED_MA },
  cloth: { name: "cloth", stops: 1, dx: -1, ma: 10 },
  furs: { name: "furs", stops: 1, dx: -2, ma: 10 },
  leather: { name: "leather", stops: 2, dx: -2, ma: 8 },
  chainmail: { ...mail, name: "chainmail" },
  "iron-leather": { ...mail, name: "iron and leather" },
  "assyrian-breastplate": { ...mail, name: "Assyrian breastplate", ma: 5 },
  bronze: { name: "bronze", stops: 3, dx: -4, ma: 5, metal: "mail" },
  "half-plate": { name: "half-plate", stops: 4, dx: -4, ma: 6, metal: "plate" },
  plate: { name: "plate", stops: 5, dx: -6, ma: 4, metal: "plate", legacy: { dx: -5, ma: 6 } },
  "elephant-hide": { name: "elephant hide", stops: 3, dx: 0, ma: 7 },
} satisfies Record<string, Row<Armor>>;

const SHIELDS = {
  none: { name: "no shield", stops: 0, dx: 0 },
  "small-shield": { name: "small shield", stops: 1, dx: 0 },
  "large-shield": { name: "large shield", stops: 2, dx: -1 },
  "hide-shield": { name: "hide shield", stops: 1, dx: -1 },
  "hippo-shield": { name: "hippo-hide shield", stops: 1, dx: -1 },
  "wicker-shield": { name: "wicker shield", stops: 1, dx: -1 },
} satisfies Record<string, Shield>;

export type ArmorId = keyof typeof ARMOR;
export type ShieldId = keyof typeof SHIELDS;
export const ALL_ARMOR_IDS = idsOf(ARMOR);
/** What a man can wear. */
export const ARMOR_IDS: ArmorId[] = ALL_ARMOR_IDS.filter((id) => id !== "elephant-hide");
export const SHIELD_IDS = idsOf(SHIELDS);

const AS_CHAINMAIL: ArmorId[] = ["chainmail", "iron-leather", "assyrian-breastplate"];

/** Custom armour is stored whole, in place of an id. So is a custom shield. */
export function armorOf(id: ArmorId | Armor, rules: HouseRules): Armor {
  if (typeof id !== "string") return named(id, "custom armour");
  const armor = inEdition<Armor>(ARMOR[id], rules);
  if (rules.heavyMail && rules.edition === "classic" && AS_CHAINMAIL.includes(id))
    return { ...armor, dx: -4 };
  if (id === "bronze" && !rules.bronzeBreaksStone) return { ...armor, metal: undefined };
  return armor;
}

export const shieldOf = (id: ShieldId | Shield): Shield =>
  typeof id === "string" ? SHIELDS[id] : named(id, "custom shield");
