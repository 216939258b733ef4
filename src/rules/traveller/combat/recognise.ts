import { tidy } from "../../text";
import type { Weapon, Worn } from "./schema";
import { suitsAlloy, weaponName } from "./weapons";
import { WEAPON_IDS } from "./weaponTable";

const plain = (name: string) => tidy(name).toLowerCase().replace(/[ -]+/g, " ");

const WEAPONS = new Map(WEAPON_IDS.map((id) => [plain(weaponName(id)), id]));

/** The weapon that a line of gear names, if it surely names one. */
export function weaponNamed(name: string): Weapon | undefined {
  const words = plain(name);
  const id = WEAPONS.get(words.replace(/^alloy /, ""));
  return id && { id, ...(words.startsWith("alloy ") && suitsAlloy(id) && { alloy: true }) };
}

const ARMOR = new Map<string, Worn["id"]>([
  ...(["jack", "mesh", "cloth", "reflec", "ablat", "combat"] as const).map((id) => [id, id] as const),
  ["battle dress", "battle-dress"],
  ["vacc suit", "vacc-suit"],
]);

export function armorNamed(name: string): Worn | undefined {
  const id = ARMOR.get(plain(name).replace(/ armou?r$/, ""));
  return id && { id };
}
