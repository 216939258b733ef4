import * as z from "zod/mini";
import { actionOn } from "../../action";
import { Refusal } from "../../report";
import { ownerOnly } from "../../seat";
import type { Fight } from "../fight/schema";
import { openTurn } from "./phases";
import { SCENARIOS, type ScenarioId, scenarioFight } from "./scenarios";

export const SCENARIO_IDS = Object.keys(SCENARIOS) as ScenarioId[];

/** These serve an empty fight, whether or not it has a map yet. */
export const startingActions = {
  /** Sets a scenario up and begins it, as one step to undo. What was typed into the fight stays. */
  startScenario: actionOn<Fight>()({
    args: z.strictObject({ scenario: z.enum(SCENARIO_IDS) }),
    may: ownerOnly,
    label: (_, { scenario }) => `Began “${SCENARIOS[scenario].title}”`,
    run(fight, { scenario }) {
      if (fight.turn || fight.fighters.length)
        throw new Refusal("A scenario needs a new fight, with no figures in it.");
      const made = scenarioFight(scenario, fight.rules);
      return openTurn({
        ...made,
        name: fight.name.trim() ? fight.name : made.name,
        notes: fight.notes,
        sides: made.sides.map((side, at) => ({
          ...side,
          name: fight.sides[at]?.name.trim() || side.name,
          ...(at > 0 && { byApp: true }),
        })),
      });
    },
  }),
};
