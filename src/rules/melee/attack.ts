import { formatRoll } from "../dice";
import { chanceOf, chanceOfTotal, meanOf, outcomes } from "../odds";
import type { Procedure } from "../procedure";
import { breakWeapon, changeWeapon, dropWeapon, readySlot } from "./carried";
import type { HouseRules } from "./editions";
import { rateOfFire } from "./fire";
import type { Plan } from "./plan";
import type { Figure } from "./schema";
import { adjDX } from "./stats";
import { type TipRoll, tipRoll } from "./stone";
import { endAction } from "./turn";

/** The totals that decide an attack whatever the number needed. */
export const AUTOMATIC = {
  3: { triple: 3, double: 4, hits: 5, misses: 16, drops: 17, breaks: 18 },
  4: { triple: 4, double: 5, hits: 5, misses: 20, drops: 21, breaks: 23 },
} as const;

export type AttackResult = {
  roll: number;
  hit: boolean;
  /** 2 or 3 for double or triple damage. */
  multiplier: number;
  /** The damage dice as thrown; 0 on a miss. */
  damageRoll: number;
  /** Before armour. */
  damage: number;
  /** After armour; the same as `damage` when that is unknown. */
  wounds: number;
  drops: boolean;
  breaks: boolean;
  tip?: TipRoll;
};

function isHit(roll: number, { dice, needed }: Plan) {
  const at = AUTOMATIC[dice];
  return roll <= at.hits || (roll < at.misses && roll <= needed.value);
}

const hitChances = new Map<string, number>();

/** The chance of a hit alone. It is on screen after every tap, so it is worked out once for each number. */
export function hitChance(plan: Plan): number {
  const key = `${plan.dice} ${plan.needed.value}`;
  const chance = hitChances.get(key) ?? chanceOfTotal(plan.dice, (roll) => isHit(roll, plan));
  hitChances.set(key, chance);
  return chance;
}

/** The one attack procedure, for play, odds and the match-up. */
export function* attack(plan: Plan): Procedure<AttackResult> {
  const { weapon, dice } = plan;
  const at = AUTOMATIC[dice];
  const roll = yield { dice, why: `To hit: ${plan.needed.value} or less` };
  if (!isHit(roll, plan)) {
    const fumbles = roll >= at.drops && !weapon.natural;
    const breaks = fumbles && (roll >= at.breaks || weapon.id === "stone-dagger");
    return {
      roll,
      hit: false,
      multiplier: 1,
      damageRoll: 0,
      damage: 0,
      wounds: 0,
      drops: fumbles && !breaks,
      breaks,
    };
  }
  return yield* hitWith(
    plan,
    roll,
    plan.criticals ? 1 + Number(roll <= at.double) + Number(roll <= at.triple) : 1,
  );
}

/** The damage of a hit, and what it does to a stone tip. */
export function* hitWith(plan: Plan, roll: number, multiplier = 1): Procedure<AttackResult> {
  const { weapon, armor } = plan;
  const damageRoll = yield {
    dice: plan.damage.dice,
    why: `Damage, ${formatRoll(plan.damage)}, before the adds`,
  };
  const damage = Math.max(0, damageRoll + plan.damage.adds) * plan.chargeFactor * multiplier;
  const wounds = Math.max(0, damage - (plan.stops?.value ?? 0));
  const tip = weapon.stone && armor && !wounds ? yield* tipRoll(armor) : undefined;
  return {
    roll,
    hit: true,
    multiplier,
    damageRoll,
    damage,
    wounds,
    drops: false,
    breaks: Boolean(tip?.breaks),
    tip,
  };
}

export function attackOdds(plan: Plan) {
  const all = outcomes(() => attack(plan));
  return {
    hit: chanceOf(all, ({ hit }) => hit),
    wound: chanceOf(all, ({ wounds }) => wounds > 0),
    break: chanceOf(all, ({ breaks }) => breaks),
    meanWounds: meanOf(all, ({ wounds }) => wounds),
  };
}

export const leavesTheHand = ({ kind, weapon }: Plan) =>
  kind === "throw" || (kind === "shot" && weapon.id === "boomerang");

/** The attacker once his attack is made: what became of his weapon, his choke-up and his action. */
export function afterAttack<F extends Figure>(
  figure: F,
  plan: Plan,
  result: AttackResult,
  rules: HouseRules,
): F {
  const { shots, turns } =
    plan.kind === "shot" ? rateOfFire(plan.weapon, adjDX(figure, rules).value) : { shots: 1, turns: 1 };
  const { turn } = figure;
  // Armour that is unknown may have stopped it all.
  const dealt = Boolean(plan.stops) && result.wounds > 0;
  let after: F = {
    ...figure,
    guard: "none",
    turn: { ...turn, shotOnce: plan.kind === "shot", dealt: turn.dealt || dealt },
  };
  if (plan.kind === "strike" && figure.chokeUp) after = { ...after, chokeUp: 0, extension: 0 };
  const slot = !plan.weapon.natural && readySlot(figure);
  if (slot) {
    if (turns > 1) after = changeWeapon(after, slot, (item) => ({ ...item, reload: turns }));
    if (result.breaks) after = breakWeapon(after, slot);
    if (result.drops || leavesTheHand(plan))
      after = dropWeapon(after, slot, result.drops ? "dropped" : "thrown");
  }
  const shootsAgain = shots > 1 && !turn.shotOnce && !result.drops && !result.breaks;
  return shootsAgain ? after : endAction(after);
}
