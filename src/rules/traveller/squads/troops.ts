import type { Weapon, Worn } from "../combat/schema";
import type { WeaponId } from "../combat/weaponTable";
import type { Branch } from "../rebels/tables";

/** `terms` of a service, or `years` as a rebel, and the least `skill` in each weapon issued. */
export const EXPERIENCE = {
  green: { terms: 1, years: 1, skill: 0 },
  regular: { terms: 2, years: 2, skill: 1 },
  veteran: { terms: 3, years: 4, skill: 2 },
  elite: { terms: 4, years: 6, skill: 3 },
};
export type Experience = keyof typeof EXPERIENCE;

const troop = (name: string, armor: Worn["id"], ...ids: WeaponId[]) => ({
  name,
  armor,
  weapons: ids.map((id): Weapon => ({ id })),
});

/** What each is called, and what he carries unless the text says otherwise. */
export const TROOPS = {
  rebel: troop("Rebel", "jack", "carbine"),
  marines: troop("Marine", "cloth", "auto-rifle", "cutlass"),
  army: troop("Soldier", "cloth", "rifle"),
  navy: troop("Sailor", "none", "auto-pistol"),
  scouts: troop("Scout", "none", "auto-pistol"),
  merchants: troop("Merchant", "none", "shotgun"),
  other: troop("Thug", "jack", "revolver"),
  pirate: troop("Pirate", "jack", "auto-pistol", "cutlass"),
  zentag: {
    ...troop("Zentag", "none"),
    weapons: [{ id: "laser-pike" }, { id: "blade", alloy: true }] as Weapon[],
  },
};
export type Troop = keyof typeof TROOPS;

export type Squad = {
  count: number;
  troop: Troop;
  experience?: Experience;
  /** For rebels. */
  branch?: Branch;
  /** The first is in hand. */
  weapons?: Weapon[];
  armor?: Worn["id"];
  belt?: boolean;
};
