import { armorName } from "../../../rules/traveller/combat/listed";
import { WORN, type Worn } from "../../../rules/traveller/combat/schema";
import { weaponName } from "../../../rules/traveller/combat/weapons";
import { WEAPON_IDS, type WeaponId } from "../../../rules/traveller/combat/weaponTable";
import { Select } from "../../../ui/choices";

type Props<Id> = { label?: string; hideLabel?: boolean; value: Id; onChange: (id: Id) => void };

export const WEAPON_OPTIONS = WEAPON_IDS.map((value) => ({ value, label: weaponName(value) }));
export const ARMOR_OPTIONS = WORN.map((value) => ({ value, label: armorName(value) }));

export const WeaponPicker = ({ label = "Weapon", ...props }: Props<WeaponId>) => (
  <Select label={label} options={WEAPON_OPTIONS} {...props} />
);

export const ArmorPicker = ({ label = "Armour", ...props }: Props<Worn["id"]>) => (
  <Select label={label} options={ARMOR_OPTIONS} {...props} />
);
