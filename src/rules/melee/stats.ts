import { type Derived, derive, term } from "../derived";
import { type Armor, armorOf, type Shield, UNARMORED_MA } from "./armor";
import { coveringShield, isStrongEnough, itemName, readyShield, readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import { peopleOf } from "./peoples";
import type { Figure } from "./schema";
import { stateOf, stLeft } from "./wounds";

export const FACINGS = ["front", "side", "rear"] as const;
export type Facing = (typeof FACINGS)[number];

/** A pike wins back one point of armour's cost at most, however many reasons it has. */
function pikeRelief(figure: Figure, rules: HouseRules) {
  const weapon = readyWeapon(figure, rules);
  if (weapon?.id === "macedonian-pike")
    return armorOf(figure.armor, rules).dx < 0 && term("Macedonian pike in armour", 1);
  return weapon?.pike && figure.phalanx && figure.armor === "bronze" && term("pike in phalanx", 1);
}

export function adjDX(figure: Figure, rules: HouseRules): Derived {
  const armor = armorOf(figure.armor, rules);
  const shield = readyShield(figure, rules);
  const weapon = readyWeapon(figure, rules);
  const people = peopleOf(figure.people);
  return derive(
    term("DX", figure.dx),
    term(armor.name, armor.dx),
    pikeRelief(figure, rules),
    figure.pair !== "archer" && term(shield.name, shield.dx),
    weapon && weapon.id === people.skilledWith && term(`${people.name} with a ${weapon.name}`, 1),
    figure.reeling && term("reeling", -2),
    stLeft(figure) <= 3 && term("3 ST or less left", -3),
  );
}

export function movement(figure: Figure, rules: HouseRules): Derived {
  const { name, ma } = armorOf(figure.armor, rules);
  return derive(term("unarmoured", UNARMORED_MA), term(name, ma - UNARMORED_MA));
}

export const stoppedBy = (armor: Armor, shield?: Shield): Derived =>
  derive(term(armor.name, armor.stops), shield && term(shield.name, shield.stops));

export const hitsStopped = (figure: Figure, rules: HouseRules, facing: Facing) =>
  stoppedBy(armorOf(figure.armor, rules), facing === "front" ? coveringShield(figure, rules) : undefined);

/** Why the figure cannot attack with a weapon now, if he cannot. */
export function attackBar(figure: Figure, rules: HouseRules): string | undefined {
  const state = stateOf(figure, rules);
  if (state !== "fighting") return `He is ${state}.`;
  const weapon = readyWeapon(figure, rules);
  if (figure.grappling) return undefined;
  if (weapon)
    return isStrongEnough(figure, weapon)
      ? undefined
      : `The ${weapon.name} needs ST ${weapon.st}, and he has ${figure.st}.`;
  const broken = figure.weapons.find(({ ready }) => ready);
  return broken
    ? `The ${itemName(broken)} is broken. Mend it or ready another weapon.`
    : "No weapon is ready.";
}
