import { capitalise } from "../../text";
import type { Item } from "../character/schema";
import { type CombatHouse, DOUBTFUL_CELLS, type Doubt } from "./house";
import type { Worn } from "./schema";
import { numbersFor, weaponName } from "./weapons";
import {
  ARMORS,
  type Armor,
  COMBAT_RANGES,
  type TableWeapon,
  WEAPON_TABLE,
  type WeaponId,
  type WeaponNumbers,
} from "./weaponTable";

export const armorName = (id: Worn["id"]) =>
  id === "none" ? "No armour" : id === "combat" ? "Combat armour" : capitalise(id.replace("-", " "));

/** An armour's name at the head of a row or column. */
export const armorHead = (id: Armor) => capitalise(id);

/** What a weapon weighs, loaded. */
export function listedKg(id: WeaponId, house?: CombatHouse) {
  const { kg, magazineKg } = numbersFor({ id }, house);
  return Math.round((kg + magazineKg) * 1000) / 1000;
}

/** A line of gear for a weapon from the list. */
export const listedWeapon = (id: WeaponId, house?: CombatHouse): Item => ({
  name: weaponName(id),
  kg: listedKg(id, house),
  weapon: { id },
});

/** The list gives armour no weight. */
export const listedArmor = (id: Worn["id"]): Item => ({ name: armorName(id), kg: 0, armor: { id } });

type Column = keyof WeaponNumbers;

export const COLUMN_NAMES = {
  dice: "Wound dice",
  shots: "Shots",
  needs: "Needs",
  needsDm: "DM below Needs",
  best: "Best",
  bestDm: "DM from Best",
  weakDm: "DM when weakened",
  kg: "Weight",
  magazineKg: "Magazine's weight",
  ...Object.fromEntries(ARMORS.map((id) => [id, `DM against ${armorName(id).toLowerCase()}`])),
  ...Object.fromEntries(COMBAT_RANGES.map((id) => [id, `DM at ${id.replace("-", " ")} range`])),
} as Record<Column, string>;

export const isWeight = (key: string) => /(\.kg|Kg)$/.test(key);

/** The least and most that a column of the weapon table can hold. */
export function limitsOf(column: Column) {
  if (column === "dice") return { min: 1, max: 20 };
  if (column === "shots") return { min: 1, max: 999 };
  return column === "needs" || column === "best" ? { min: 0, max: 33 } : { min: -20, max: 20 };
}

/** The weapon table's unconfirmed cells, in the form of the other unconfirmed numbers. */
export const cellDoubts = (): Record<string, Doubt> =>
  Object.fromEntries(
    DOUBTFUL_CELLS.map((key) => {
      const [id, column] = key.split(".") as [TableWeapon, Column];
      const { name, [column]: book = 0 } = WEAPON_TABLE[id];
      const label = `${name}: ${COLUMN_NAMES[column].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`;
      return [key, { label, book, ...(isWeight(key) ? { min: 0, max: 1000 } : limitsOf(column)) }];
    }),
  );
