import { chanceOf, outcomes } from "../odds";
import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { capitalise } from "../text";
import type { Armor, Shield } from "./armor";
import { breakWeapon, heldBy, slotsOf } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { stoppedBy } from "./stats";
import type { Weapon } from "./weapons";

type Target = { armor: Armor; shield: Shield };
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
function* stoneHit({ damage }: Weapon, { armor, shield }: Target): Procedure<TipRoll | undefined> {
  const total = yield { dice: damage.dice, why: "Damage" };
  return total + damage.adds > stoppedBy(armor, shield).value ? undefined : yield* tipRoll(armor);
}

export const breakChances = (weapon: Weapon, target: Target) => ({
  onHit: chanceOf(
    outcomes(() => stoneHit(weapon, target)),
    (tip) => Boolean(tip?.breaks),
  ),
  whenStopped: chanceOf(
    outcomes(() => tipRoll(target.armor)),
    (tip) => Boolean(tip?.breaks),
  ),
});

/** The stone weapon that a breakage roll is for: the one in hand, or else one just thrown. */
export function stoneInUse(figure: Figure, rules: HouseRules) {
  const stones = slotsOf(figure).filter((item) => heldBy(figure, item, rules).stone);
  return stones.find(({ ready }) => ready) ?? stones.find(({ lost }) => lost === "thrown") ?? stones[0];
}

export const tipLine = (weapon: Weapon, armor: Armor, tip: TipRoll) =>
  `Rolled ${tip.die} for the tip against ${armor.name}: the ${weapon.name} ${tip.breaks ? "breaks" : "holds"}.`;

/** The breakage die alone, when the table already knows that the hit was stopped. */
export function* rollToBreak<F extends Figure>(
  figure: F,
  armor: Armor,
  rules: HouseRules,
): Procedure<Report<F>> {
  const item = stoneInUse(figure, rules);
  if (!item) throw new Refusal("He has no stone-tipped weapon.");
  const weapon = heldBy(figure, item, rules);
  if (item.broken) throw new Refusal(`The ${weapon.name} is broken already.`);
  const tip = yield* tipRoll(armor);
  if (!tip) throw new Refusal(`${capitalise(armor.name)} cannot break a stone tip.`);
  return headed(
    report(tip.breaks ? breakWeapon(figure, item) : figure, tipLine(weapon, armor, tip)),
    `${capitalise(weapon.name)} ${tip.breaks ? "breaks" : "holds"}`,
    `Rolled ${tip.die} against ${armor.name}`,
  );
}
