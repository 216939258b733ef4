import type { Roll } from "../dice";
import { readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { keepingSpares } from "./spare";
import { adjDX, hitsStopped, movement } from "./stats";
import type { WeaponId } from "./weapons";

export type Shift = { label: string; value: number; by: number };

const numbers = (figure: Figure, rules: HouseRules) => ({
  adjDX: adjDX(figure, rules).value,
  MA: movement(figure, rules).value,
  Stops: hitsStopped(figure, rules, "front").value,
});

const average = (roll?: Roll) => (roll ? roll.dice * 3.5 + roll.adds : 0);

/** The sheet's numbers after a change of gear, and how far each would move. Damage moves by its average. */
export function compare(before: Figure, after: Figure, rules: HouseRules) {
  const old = numbers(before, rules);
  const shifts: Shift[] = Object.entries(numbers(after, rules)).map(([label, value]) => ({
    label,
    value,
    by: value - old[label as keyof typeof old],
  }));
  const damage = readyWeapon(after, rules)?.damage;
  return { shifts, damage, damageBy: average(damage) - average(readyWeapon(before, rules)?.damage) };
}

/** The figure as he would be with this weapon in hand. */
export const wielding = (figure: Figure, id: WeaponId): Figure => ({
  ...figure,
  weapons: [{ id, ready: true, broken: false }],
});

export const wearing = (figure: Figure, armor: Figure["armor"]): Figure =>
  keepingSpares(figure, { ...figure, armor });

/** A new shield is ready, whatever became of the last. */
export const bearing = (figure: Figure, shield: Figure["shield"]): Figure =>
  keepingSpares(figure, { ...figure, shield, shieldState: "ready" });
