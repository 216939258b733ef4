import { Refusal } from "../../report";
import type { Item } from "../character/schema";
import type { Psion } from "../schema";
import { amendItem, inHandOf, suitsOf, weaponsOf, wornBy } from "./arms";
import type { Weapon } from "./schema";
import { isGun } from "./weapons";
import { ARMORS, COMBAT_RANGES, type WeaponId, type WeaponNumbers } from "./weaponTable";

export type Changeable = Exclude<keyof WeaponNumbers, "kg" | "magazineKg">;

/** The numbers that a weapon made up from this one can change. */
export const changeableOf = (id: WeaponId): Changeable[] => [
  "dice",
  isGun(id) ? "shots" : "weakDm",
  "needs",
  "needsDm",
  "best",
  "bestDm",
  ...ARMORS,
  ...COMBAT_RANGES,
];

/** A weapon with one number changed. With none, it goes back to the list's. */
export function withNumber(
  { changes: earlier, ...weapon }: Weapon,
  column: Changeable,
  value?: number,
): Weapon {
  const { [column]: _old, ...others } = earlier ?? {};
  const changes = value === undefined ? others : { ...others, [column]: value };
  return Object.keys(changes).length ? { ...weapon, changes } : weapon;
}

/** Changes a line of gear. What she holds and wears stays so under a new name. */
export function reworked(psion: Psion, at: number, name: string, change: Partial<Item>): Psion {
  if (psion.gear[at]?.name !== name)
    throw new Refusal(`The gear has changed, and ${name} is no longer there.`);
  const after = amendItem(psion, at, change);
  const inHand = psion.inHand && weaponsOf(after).find((each) => each.at === inHandOf(psion).at)?.name;
  const wearing = psion.wearing && suitsOf(after).find((each) => each.at === wornBy(psion)?.at)?.name;
  return { ...after, ...(inHand && { inHand }), ...(wearing && { wearing }) };
}
