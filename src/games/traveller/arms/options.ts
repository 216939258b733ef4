import { armorName } from "../../../rules/traveller/combat/listed";
import { WORN } from "../../../rules/traveller/combat/schema";
import { weaponName } from "../../../rules/traveller/combat/weapons";
import { WEAPON_IDS } from "../../../rules/traveller/combat/weaponTable";

export const WEAPON_OPTIONS = WEAPON_IDS.map((value) => ({ value, label: weaponName(value) }));
export const ARMOR_OPTIONS = WORN.map((value) => ({ value, label: armorName(value) }));
