// A name is recognised only as a whole, so that "Rifle magazine" and "Cloth bag" stay plain gear.

import { tidy } from "../../text";
import type { Weapon, Worn } from "./schema";
import { suitsAlloy, weaponName } from "./weapons";
import { WEAPON_IDS, type WeaponId } from "./weaponTable";

/** Words that change nothing in the table: a calibre, a tech level, whose it is. */
const HARMLESS = /\b(\d+(\.\d+)? ?mm|(tl|tech level)[ -]?\d+|loaded|worn|spare|zentag|an?(?= ))\b/g;

const squeezed = (name: string) =>
  tidy(name)
    .toLowerCase()
    .replace(HARMLESS, "")
    .replace(/[\s(),.-]/g, "")
    .replace(/^automatic/, "auto");

const WEAPONS = new Map<string, WeaponId>([
  ...WEAPON_IDS.map((id) => [squeezed(weaponName(id)), id] as const),
  ["submachinegun", "smg"],
  ["cutlasse", "cutlass"],
  ["quarterstaff", "cudgel"],
]);

const weaponIdOf = (words: string) => WEAPONS.get(words) ?? WEAPONS.get(words.replace(/s$/, ""));

/** The weapon that a line of gear names, if it surely names one. */
export function weaponNamed(name: string): Weapon | undefined {
  const words = squeezed(name);
  const bare = words.replace(/^alloy|alloy$/, "");
  const id = weaponIdOf(bare);
  if (!id || id === "hands") return undefined;
  return { id, ...(bare !== words && suitsAlloy(id) && { alloy: true }) };
}

const ARMOR = new Map<string, Worn["id"]>([
  ...(["jack", "mesh", "cloth", "reflec", "ablat"] as const).flatMap((id) =>
    [id, `${id}armor`].map((name) => [name, id] as const),
  ),
  ["combatarmor", "combat"],
  ["ballisticcloth", "cloth"],
  ["ablativearmor", "ablat"],
  ["battledress", "battle-dress"],
  ["vaccsuit", "vacc-suit"],
  ["vacsuit", "vacc-suit"],
  ["vacuumsuit", "vacc-suit"],
]);

export function armorNamed(name: string): Worn | undefined {
  const words = squeezed(name)
    .replace(/armou?rs?/, "armor")
    .replace(/^armor(.+)/, "$1armor")
    .replace(/suits$/, "suit");
  const id = ARMOR.get(words);
  return id && { id };
}

/** One key for all the ways of writing a skill: "Auto Pistol", "Automatic Pistol" and "Gun Cbt (Auto Pistol)". */
export function skillKey(name: string) {
  const words = squeezed(name)
    .replace(/cm?bt/, "combat")
    .replace(/^brawl$/, "brawling");
  return weaponIdOf(squeezed(words.replace(/^(gun|blade)combat:?/, ""))) ?? words;
}
