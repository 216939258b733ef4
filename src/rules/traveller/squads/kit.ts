import type { Item } from "../character/schema";
import type { Weapon } from "../combat/schema";
import { numbersFor, weaponName } from "../combat/weapons";

/** A weapon as a line of gear, loaded. */
export function issued(weapon: Weapon): Item {
  const { kg, magazineKg } = numbersFor(weapon);
  const name = weaponName(weapon.id);
  return { name: weapon.alloy ? `Alloy ${name.toLowerCase()}` : name, kg: kg + magazineKg, weapon };
}
