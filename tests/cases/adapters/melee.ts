import { isStrongEnough, readyWeapon } from "../../../src/rules/melee/carried";
import { STANDARD_RULES } from "../../../src/rules/melee/editions";
import { newWarrior } from "../../../src/rules/melee/kit";
import { warriorSchema } from "../../../src/rules/melee/schema";
import { adjDX, hitsStopped, movement } from "../../../src/rules/melee/stats";

const warriorOf = ({ edition = "classic", warrior: { weapon, ...given } }) =>
  warriorSchema.parse({
    ...newWarrior("custom"),
    ...given,
    weapons: weapon && weapon !== "none" ? [{ id: weapon, ready: true, broken: false }] : [],
    rules: { ...STANDARD_RULES, edition },
  });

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
};
