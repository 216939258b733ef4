import { formatRoll } from "../../rules/dice";
import { ARMOR_IDS, armorOf, SHIELD_IDS, shieldOf } from "../../rules/melee/armor";
import type { HouseRules } from "../../rules/melee/editions";
import { extraHexes } from "../../rules/melee/reach";
import type { Warrior } from "../../rules/melee/schema";
import type { Weapon } from "../../rules/melee/weapons";
import { capitalise } from "../../rules/text";
import type { SheetProps } from "../../ui/sheet";

export type CardProps = Pick<SheetProps<Warrior>, "value" | "edit">;

export const armorOptions = (rules: HouseRules) =>
  ARMOR_IDS.map((value) => ({ value, label: capitalise(armorOf(value, rules).name) }));

export const shieldOptions = SHIELD_IDS.map((value) => ({ value, label: capitalise(shieldOf(value).name) }));

/** "1d+2 · ST 12 · pole · 2 extra hexes" */
export const weaponLine = (weapon: Weapon) =>
  [
    formatRoll(weapon.damage),
    weapon.st && `ST ${weapon.st}`,
    weapon.pole && "pole",
    weapon.thrown && "may be thrown",
    weapon.missile && "missile",
    weapon.twoHanded && "two hands",
    weapon.extraHexes && extraHexes(weapon.extraHexes),
    weapon.remark,
  ]
    .filter(Boolean)
    .join(" · ");
