import type { Item } from "../character/schema";
import { currentOf, PHYSICAL } from "../character/wounds";
import { inHandOf, skillWith, suitsOf, weaponsOf, wornBy } from "../combat/arms";
import type { CombatHouse } from "../combat/house";
import { listedArmor, listedWeapon } from "../combat/listed";
import type { Weapon, Worn } from "../combat/schema";
import { rowOf } from "../combat/weapons";
import type { Psion } from "../schema";
import { formatUpp } from "../upp";

/** A weapon from the list as a line of gear. */
export function issued(weapon: Weapon, house?: CombatHouse): Item {
  const item = listedWeapon(weapon.id, house);
  return weapon.alloy ? { ...item, name: `Alloy ${item.name.toLowerCase()}`, weapon } : item;
}

const withItem = (psion: Psion, held: { name: string }[], item: Item) =>
  held.some(({ name }) => name === item.name) ? psion : { ...psion, gear: [...psion.gear, item] };

/** Puts a weapon from the list in her hand, and in her gear unless it is there. */
export function armedWith(psion: Psion, weapon: Weapon, house?: CombatHouse): Psion {
  if (weapon.id === "hands") return { ...psion, inHand: "" };
  const item = issued(weapon, house);
  return { ...withItem(psion, weaponsOf(psion), item), inHand: item.name };
}

export function cladIn(psion: Psion, id: Worn["id"]): Psion {
  if (id === "none") return { ...psion, wearing: "" };
  const item = listedArmor(id);
  return { ...withItem(psion, suitsOf(psion), item), wearing: item.name };
}

/** A fighter in one line: "9A8767 · Carbine-1 · Mesh". */
export function statLine(sheet: Psion, player: boolean) {
  const { name, weapon } = inHandOf(sheet);
  const { level } = skillWith(sheet, rowOf(weapon.id), player, weapon.skill);
  const now = PHYSICAL.map((id) => currentOf(sheet, id).value);
  const changed = PHYSICAL.some((id, at) => now[at] !== sheet.characteristics[id]);
  return [
    formatUpp(sheet.characteristics) + (changed ? ` (now ${now.join("/")})` : ""),
    level === null || level < 0 ? `${name}, untrained` : `${name}-${level}`,
    wornBy(sheet)?.name,
    sheet.belt && (sheet.belt.mode === "shield" ? "Belt" : "Belt, not shielding"),
  ]
    .filter(Boolean)
    .join(" · ");
}
