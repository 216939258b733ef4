import { MAX_NAME } from "../../fields";
import { Refusal } from "../../report";
import type { Item } from "../character/schema";
import { currentOf } from "../character/wounds";
import type { Psion } from "../schema";
import type { Attacker, Skill, Target } from "./attack";
import { type CombatHouse, ruled } from "./house";
import { armorNamed, skillKey, weaponNamed } from "./recognise";
import type { Situation, Weapon, Worn } from "./schema";
import { HANDS, isGun, numbersFor, parriesAs, rowOf, skillNameOf } from "./weapons";
import { ARMORS, type Armor, type TableWeapon } from "./weaponTable";

/** `at` is its place in the gear. Bare hands have none. */
export type Carried = { name: string; weapon: Weapon; at?: number; fired: number };
export type Clad = { name: string; worn: Worn; at: number; ablatHits: number };

const BARE: Carried = { name: "Hands", weapon: HANDS, fired: 0 };

export const weaponOf = ({ weapon, name }: Item) =>
  weapon === undefined ? weaponNamed(name) : (weapon ?? undefined);
export const armorOf = ({ armor, name }: Item) =>
  armor === undefined ? armorNamed(name) : (armor ?? undefined);

/** Arms are chosen by name, so a second "Rifle" goes by "Rifle (2)". */
function toldApart<Named extends { name: string }>(list: Named[], ...taken: string[]) {
  const seen = new Set(taken);
  return list.map((each) => {
    let { name } = each;
    for (let nth = 2; seen.has(name); nth++) name = `${each.name.slice(0, MAX_NAME - 6)} (${nth})`;
    seen.add(name);
    return { ...each, name };
  });
}

/** Her weapons, and last her hands. */
export const weaponsOf = ({ gear }: Psion): Carried[] => [
  ...toldApart(
    gear.flatMap((item, at) => {
      const weapon = item.count !== 0 && weaponOf(item);
      return weapon ? { name: item.name, weapon, at, fired: item.fired ?? 0 } : [];
    }),
    "",
    BARE.name,
  ),
  BARE,
];

export const suitsOf = ({ gear }: Psion): Clad[] =>
  toldApart(
    gear.flatMap((item, at) => {
      const worn = item.count !== 0 && armorOf(item);
      return worn ? { name: item.name, worn, at, ablatHits: item.ablatHits ?? 0 } : [];
    }),
    "",
  );

export function inHandOf(psion: Psion): Carried {
  const weapons = psion.inHand === "" ? [] : weaponsOf(psion);
  return weapons.find(({ name }) => name === psion.inHand) ?? weapons[0] ?? BARE;
}

export function wornBy(psion: Psion): Clad | undefined {
  const suits = psion.wearing === "" ? [] : suitsOf(psion);
  return suits.find(({ name }) => name === psion.wearing) ?? suits[0];
}

const armorClass = ({ id }: Worn, house?: CombatHouse): Armor =>
  id === "battle-dress" ? "combat" : id === "vacc-suit" ? (ARMORS[ruled(house, "vaccSuit")] ?? "cloth") : id;

/** Undefined for a weapon that takes no ammunition. */
export const shotsLeft = ({ weapon, fired }: Carried, house?: CombatHouse) =>
  isGun(weapon.id) ? Math.max(0, numbersFor(weapon, house).shots - fired) : undefined;

export const amendItem = (psion: Psion, at: number | undefined, change: Partial<Item>): Psion => ({
  ...psion,
  gear: psion.gear.map((item, place) => (place === at ? { ...item, ...change } : item)),
});

export function afterFiring(psion: Psion, shots: number, house?: CombatHouse) {
  const held = inHandOf(psion);
  const spent = Math.min(shots, shotsLeft(held, house) ?? 0);
  return spent ? amendItem(psion, held.at, { fired: held.fired + spent }) : psion;
}

export function reloaded(psion: Psion) {
  const { name, weapon, at, fired } = inHandOf(psion);
  if (!isGun(weapon.id)) throw new Refusal(`${name}: there is nothing to load.`);
  if (!fired) throw new Refusal(`${name} is full.`);
  return amendItem(psion, at, { fired: 0 });
}

/** Takes a weapon in hand, by its name. */
export function holding(psion: Psion, name: string): Psion {
  const carried = weaponsOf(psion).find((each) => each.name === name);
  if (!carried) throw new Refusal(`The gear has changed, and ${name} is no longer there.`);
  return { ...psion, inHand: carried.at === undefined ? "" : name };
}

/** The best of the skills with these names, if she has any. */
export function bestSkill({ skills }: Psion, names: readonly string[]) {
  const wanted = names.map(skillKey);
  return skills
    .filter(({ name }) => wanted.includes(skillKey(name)))
    .sort((one, other) => other.level - one.level)[0];
}

/** A player's character has level 0 in every weapon. Anyone else with no skill is untrained. */
export function skillWith(psion: Psion, row: TableWeapon, player: boolean, own?: string): Skill {
  const name = own?.trim() || skillNameOf(row);
  // A rebel's Blade is Blade Combat, where anyone else's is the skill of that one weapon.
  const general = isGun(row)
    ? ["Gun Combat"]
    : name === "Brawling"
      ? []
      : ["Blade Combat", ...(psion.service ? ["Blade"] : [])];
  return bestSkill(psion, [name, ...general]) ?? { name, level: player ? 0 : null };
}

const shields = ({ belt }: Psion) => belt?.mode === "shield";

/** Needs and Best count earlier wounds and the load, but not this fight's wounds. */
function asFightBegan(psion: Psion, id: "strength" | "dexterity") {
  const earlier = psion.bloodied
    ? Math.min(psion.wounds[id], psion.earlierWounds?.[id] ?? 0)
    : psion.wounds[id];
  return currentOf({ ...psion, wounds: { ...psion.wounds, [id]: earlier } }, id).value;
}

type Standing = { player: boolean; house?: CombatHouse };

/** She as she attacks with what she has in hand. A fight puts her scores as it began in place of these. */
export function attackerOf(psion: Psion, { strike }: Situation, { player, house }: Standing): Attacker {
  const held = inHandOf(psion);
  const { weapon } = held;
  return {
    strength: asFightBegan(psion, "strength"),
    dexterity: asFightBegan(psion, "dexterity"),
    weapon,
    skill: skillWith(psion, rowOf(weapon.id, strike), player, weapon.skill),
    belt: shields(psion),
    shots: shotsLeft(held, house),
  };
}

export function targetOf(psion: Psion, { player, house }: Standing): Target {
  const clad = wornBy(psion);
  const { weapon } = inHandOf(psion);
  const row = parriesAs(weapon.id, house);
  const own = isGun(weapon.id) ? undefined : weapon.skill;
  return {
    armor: clad ? armorClass(clad.worn, house) : "none",
    armorDm: clad?.worn.dm,
    ablatHits: clad?.ablatHits,
    parry: row && { weapon: weapon.id, level: skillWith(psion, row, player, own).level },
    belt: shields(psion),
  };
}
