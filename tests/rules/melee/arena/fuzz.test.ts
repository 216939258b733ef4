import { expect, test } from "vitest";
import { SCENARIOS, scenarioFight } from "../../../../src/rules/melee/arena/scenarios";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { seededDie } from "../../../../src/rules/seeded";
import { actOn, randomAct } from "../../../support/arena";

test.each(Object.keys(SCENARIOS))("random play of %s leaves a fight that can be stored", (id) => {
  const die = seededDie(1);
  let fight = scenarioFight(id);
  while (fight.turn < 5 && stageOf(fight).is !== "decided")
    fight = actOn(fight, ...randomAct(fight, die), die).after;
  expect(fightSchema.safeParse(fight).error).toBeUndefined();
});
