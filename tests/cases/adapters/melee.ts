import { attackOdds } from "../../../src/rules/melee/attack";
import { isStrongEnough, readyWeapon } from "../../../src/rules/melee/carried";
import { STANDARD_RULES } from "../../../src/rules/melee/editions";
import { newWarrior } from "../../../src/rules/melee/kit";
import { planAttack } from "../../../src/rules/melee/plan";
import { playAttack } from "../../../src/rules/melee/play";
import { warriorSchema } from "../../../src/rules/melee/schema";
import { describedTarget, PLAIN } from "../../../src/rules/melee/situation";
import { adjDX, hitsStopped, movement } from "../../../src/rules/melee/stats";
import { stateOf, stLeft, takeHits } from "../../../src/rules/melee/wounds";

const warriorOf = ({ edition = "classic", warrior: { weapon, ...given } }) =>
  warriorSchema.parse({
    ...newWarrior("custom"),
    ...given,
    weapons: weapon && weapon !== "none" ? [{ id: weapon, ready: true, broken: false }] : [],
    rules: { ...STANDARD_RULES, edition },
  });

function attackOf({ target = {}, situation: { chokeUp = 0, onBody = false, ...situation } = {}, ...given }) {
  const warrior = { ...warriorOf(given), chokeUp, onBody };
  return [
    warrior,
    describedTarget(target.armor ?? "none", target.shield ?? "none", warrior.rules),
    { ...PLAIN, hexes: 0, megahexes: 0, ...situation },
    warrior.rules,
  ];
}

export const adapters = {
  "melee.sheet": (given) => {
    const warrior = warriorOf(given);
    const { rules } = warrior;
    const weapon = readyWeapon(warrior, rules);
    return {
      adjDX: adjDX(warrior, rules).value,
      ma: movement(warrior, rules).value,
      stopsFront: hitsStopped(warrior, rules, "front").value,
      stopsRear: hitsStopped(warrior, rules, "rear").value,
      damage: weapon?.damage ?? null,
      strongEnough: !weapon || isStrongEnough(warrior, weapon),
    };
  },
  // A case says nothing of posture or reloading, so the attack is made whatever the objection.
  *"melee.attack"(given) {
    const { plan, result } = yield* playAttack(...attackOf(given), true);
    return { ...result, needed: plan.needed.value };
  },
  "melee.odds": (given) => attackOdds(planAttack(...attackOf(given))),
  "melee.wound": ({ edition, st, hits = 0, turn = [] }) => {
    const before = warriorOf({ edition, warrior: { st, hits } });
    const after = turn.reduce((figure, taken) => takeHits(figure, taken, figure.rules).after, before);
    return {
      state: stateOf(after, after.rules),
      stLeft: stLeft(after),
      reeling: after.reeling,
      fallen: after.posture === "fallen",
    };
  },
};
