import { type CombatHouse, numbersOf, ruled } from "./house";
import type { Situation, Weapon } from "./schema";
import { type TableWeapon, WEAPON_TABLE, type WeaponId } from "./weaponTable";

export const HANDS: Weapon = { id: "hands" };
export const BURST_SHOTS = 4;
const SHOTGUN_NEIGHBORS = 3;
const LONG_GUNS: WeaponId[] = ["carbine", "rifle", "auto-rifle", "shotgun"];

export const weaponName = (id: WeaponId) => (id === "laser-pike" ? "Laser pike" : WEAPON_TABLE[id].name);

/** The row of the table by which a weapon attacks. */
export const rowOf = (id: WeaponId, strike = false): TableWeapon =>
  id !== "laser-pike" ? id : strike ? "pike" : "laser-carbine";

export const isGun = (id: WeaponId) => WEAPON_TABLE[rowOf(id)].shots > 0;
export const isLaser = (id: WeaponId) => id.startsWith("laser-");
export const isAutomatic = (id: WeaponId) => id === "auto-rifle" || id === "smg";

/** Alloy suits the weapons with an edge or a point. */
export const suitsAlloy = (id: WeaponId) => !isGun(id) && !["hands", "club", "cudgel"].includes(id);

export function numbersFor({ id, changes }: Weapon, house?: CombatHouse, strike = false) {
  const numbers = numbersOf(rowOf(id, strike), house);
  return changes ? ({ ...numbers, ...changes } as typeof numbers) : numbers;
}

export const skillNameOf = (id: TableWeapon) =>
  id === "hands" || id === "club"
    ? "Brawling"
    : WEAPON_TABLE[id].name.replace(/ \w/, (start) => start.toUpperCase());

/** The row whose skill parries with this weapon, if it can parry. */
export function parriesAs(id: WeaponId, house?: CombatHouse): TableWeapon | undefined {
  if (LONG_GUNS.includes(id)) return ruled(house, "gunsParry") ? "cudgel" : undefined;
  return id === "laser-pike" || !isGun(id) ? rowOf(id, true) : undefined;
}

export const isBurst = (id: WeaponId, { single }: Situation) => isAutomatic(id) && !single;

/** How many others an attack can also hit. */
export const neighborsOf = (id: WeaponId, situation: Situation, house?: CombatHouse) =>
  id === "shotgun" ? SHOTGUN_NEIGHBORS : isBurst(id, situation) ? ruled(house, "burstNeighbors") : 0;
