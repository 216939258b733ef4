import { formatRoll } from "../dice";
import { chanceOf, outcomes } from "../odds";
import type { Procedure } from "../procedure";
import { Refusal, type Report, report } from "../report";
import { capitalise } from "../text";
import type { Armor, Shield } from "./armor";
import { breakReadyWeapon, readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { attackBar, stoppedBy } from "./stats";
import type { Weapon } from "./weapons";

export type Target = { armor: Armor; shield: Shield };
export type TipRoll = { die: number; breaks: boolean };

const BREAKS_ON = { mail: 1, plate: 2 };

/** The highest face on which this armour breaks a stone tip; 0 if it never does. */
export const breaksStoneOn = ({ metal }: Armor) => (metal ? BREAKS_ON[metal] : 0);

/** For a hit that got nothing through. Only metal calls for the die. */
export function* tipRoll(armor: Armor): Procedure<TipRoll | undefined> {
  if (!armor.metal) return undefined;
  const die = yield { dice: 1, why: `Stone tip against ${armor.name}` };
  return { die, breaks: die <= breaksStoneOn(armor) };
}

/** An ordinary hit with a stone weapon: no charge, no double or triple damage. */
export function* stoneHit(
  weapon: Weapon,
  { armor, shield }: Target,
): Procedure<{ total: number; damage: number; wounds: number; tip?: TipRoll }> {
  const total = yield {
    dice: weapon.damage.dice,
    why: `Damage, ${formatRoll(weapon.damage)}, before the adds`,
  };
  const damage = Math.max(0, total + weapon.damage.adds);
  const wounds = Math.max(0, damage - stoppedBy(armor, shield).value);
  return { total, damage, wounds, tip: wounds ? undefined : yield* tipRoll(armor) };
}

export const breakChances = (weapon: Weapon, target: Target) => ({
  onHit: chanceOf(
    outcomes(() => stoneHit(weapon, target)),
    ({ tip }) => Boolean(tip?.breaks),
  ),
  whenStopped: chanceOf(
    outcomes(() => tipRoll(target.armor)),
    (tip) => Boolean(tip?.breaks),
  ),
});

function readyStone(figure: Figure, rules: HouseRules): Weapon {
  const bar = attackBar(figure, rules);
  const weapon = readyWeapon(figure, rules);
  if (bar || !weapon?.stone) throw new Refusal(bar ?? "No stone-tipped weapon is ready.");
  return weapon;
}

const afterTip = <F extends Figure>(figure: F, tip?: TipRoll) =>
  tip?.breaks ? breakReadyWeapon(figure) : figure;

const tipLine = (weapon: Weapon, armor: Armor, tip: TipRoll) =>
  `Rolled ${tip.die} for the tip against ${armor.name}: the ${weapon.name} ${tip.breaks ? "breaks" : "holds"}.`;

/** The breakage die alone, when the table already knows that the hit was stopped. */
export function* rollToBreak<F extends Figure>(
  figure: F,
  { armor }: Target,
  rules: HouseRules,
): Procedure<Report<F>> {
  const weapon = readyStone(figure, rules);
  const tip = yield* tipRoll(armor);
  if (!tip) throw new Refusal(`${capitalise(armor.name)} cannot break a stone tip.`);
  return report(afterTip(figure, tip), tipLine(weapon, armor, tip));
}

export function* rollStoneHit<F extends Figure>(
  figure: F,
  target: Target,
  rules: HouseRules,
): Procedure<Report<F>> {
  const weapon = readyStone(figure, rules);
  const { total, damage, wounds, tip } = yield* stoneHit(weapon, target);
  return report(
    afterTip(figure, tip),
    `Rolled ${total} for ${damage} damage: ${wounds || "nothing"} got through.`,
    tip && tipLine(weapon, target.armor, tip),
  );
}
