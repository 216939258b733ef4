import { explain } from "../derived";
import { formatRoll } from "../dice";
import type { Procedure } from "../procedure";
import { Refusal, type Report, report } from "../report";
import { capitalise, unsigned } from "../text";
import { type AttackResult, afterAttack, attack, leavesTheHand } from "./attack";
import type { HouseRules } from "./editions";
import { objection } from "./objection";
import { type Plan, planAttack } from "./plan";
import type { Figure } from "./schema";
import type { Situation, Target } from "./situation";
import { tipLine } from "./stone";

const SHORT_NAME = 6;
const VERBS = { strike: "struck", throw: "threw", shot: "shot" };

function damageLine(
  { damage: roll, chargeFactor, stops }: Plan,
  { damageRoll, multiplier, damage, wounds }: AttackResult,
) {
  const rolled = [
    `Rolled ${damageRoll} on ${formatRoll(roll)}`,
    chargeFactor > 1 && "doubled for the charge",
    multiplier > 1 && `${multiplier > 2 ? "tripled" : "doubled"} for the roll`,
  ].filter(Boolean);
  const line = `${rolled.join(", ")}: ${damage} damage`;
  if (!stops) return `${line} before armour.`;
  const less = stops.value ? `less ${stops.value} (${explain(stops)})` : "none stopped";
  return `${line}, ${less}, so ${wounds || "nothing"} got through.`;
}

/** An attack in words, with every roll. */
function attackLines(figure: Figure, target: Target, plan: Plan, result: AttackResult): string[] {
  const { weapon, armor, needed } = plan;
  const { roll, hit, tip } = result;
  const deed = [figure.name.trim(), VERBS[plan.kind], target.name && `at ${target.name}`]
    .filter(Boolean)
    .join(" ");
  const always = hit === roll > needed.value ? "an automatic" : "a";
  const lines = [
    `${capitalise(deed)} with the ${weapon.name}: rolled ${roll} on ${plan.dice}d, needing ${unsigned(needed.value)}, ${always} ${hit ? "hit" : "miss"}.`,
    hit && damageLine(plan, result),
    tip && armor && tipLine(weapon, armor, tip),
    hit && weapon.stone && !armor && "If mail or plate stopped it all, roll to break the tip.",
    result.drops && `The ${weapon.name} is dropped.`,
    result.breaks && !tip && `The ${weapon.name} breaks.`,
    leavesTheHand(plan) &&
      !result.drops &&
      !result.breaks &&
      `The ${weapon.name} is gone until it is picked up.`,
  ];
  return lines.flatMap((line) => line || []);
}

function attackVerdict({ weapon }: Plan, { hit, multiplier, damage, wounds, drops, breaks }: AttackResult) {
  if (breaks || drops) return `${capitalise(weapon.name)} ${breaks ? "breaks" : "dropped"}`;
  if (!hit) return "Miss";
  if (!wounds) return damage ? "Armour holds" : "No damage";
  return multiplier > 1 ? `${multiplier > 2 ? "Triple" : "Double"} damage: ${wounds}` : `Hit for ${wounds}`;
}

function attackDetail(figure: Figure, target: Target, { needed, stops }: Plan, result: AttackResult) {
  const { roll, hit, damage, wounds } = result;
  const name = figure.name.trim();
  // A long name would push the number needed off the strip's one line.
  const rolled = name.length > SHORT_NAME ? `${name}:` : `${name} rolled`;
  if (!hit) return capitalise(`${rolled} ${roll}, needing ${unsigned(needed.value)}`.trim());
  const armour = stops?.value ? (wounds ? `, less ${stops.value}` : ", all stopped") : "";
  const harm = `${damage}${stops ? armour : " before armour"}`;
  return target.name ? `${name || "He"} hit ${target.name}: ${harm}` : `Damage ${harm}`;
}

export type Played<F> = Report<F> & { plan: Plan; result: AttackResult };

/** One attack at the table. It changes the attacker only; `result.wounds` is for the target to take. */
export function* playAttack<F extends Figure>(
  figure: F,
  target: Target,
  situation: Situation,
  rules: HouseRules,
  overruled = false,
): Procedure<Played<F>> {
  const against = objection(figure, target, situation, rules);
  if (against && !overruled) throw new Refusal(against);
  const plan = planAttack(figure, target, situation, rules);
  const result = yield* attack(plan);
  const lines = attackLines(figure, target, plan, result);
  return {
    ...report(afterAttack(figure, plan, result, rules), ...lines, against && `Overruled: ${against}`),
    verdict: attackVerdict(plan, result),
    detail: attackDetail(figure, target, plan, result),
    plan,
    result,
  };
}
