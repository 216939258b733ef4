import { harmOf, hitsOf, planAttack, throwAttack } from "../../../src/rules/traveller/combat/attack";

const levelOf = ({ skill = 0, untrained = false }) => (untrained ? null : skill);

export const adapters = {
  *"traveller.attack"({ attacker, target = {}, range, situation, oddsOnly }) {
    const { weapon, alloy, ...scores } = attacker;
    const plan = planAttack(
      { ...scores, weapon: { id: weapon, alloy }, skill: { name: "skill", level: levelOf(attacker) } },
      { armor: "none", ...target, parry: { weapon: target.weapon ?? "hands", level: levelOf(target) } },
      range,
      situation,
    );
    if (plan.whyNot.length) return { allowed: false };
    const odds = { allowed: true, needed: plan.needed, chance: plan.chance };
    if (oddsOnly) return odds;
    const throws = yield* throwAttack(plan);
    const [hits, harm] = [hitsOf(throws).length, harmOf(throws)];
    return {
      ...odds,
      hit: hits > 0,
      hits,
      wounds: plan.absorbed ? 0 : harm,
      absorbed: plan.absorbed ? harm : 0,
    };
  },
};
