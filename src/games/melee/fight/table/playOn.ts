import { appStep, appToPlay } from "../../../../rules/melee/arena/opponent/step";
import type { Fight } from "../../../../rules/melee/fight/schema";
import { rollTheRest } from "../../../../sheet/dice/roll";

/** The app's next step, if the fight waits for one of its sides. The screen has a turn after each act. */
export async function playOn(fight: Fight) {
  const side = appToPlay(fight);
  if (side === undefined) return undefined;
  const step = appStep(fight, side, (procedure) => rollTheRest(procedure, []));
  for (let next = step.next(); ; next = step.next()) {
    if (next.done) return next.value;
    // A tab in the background has no screen to freeze, and slow timers.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
  }
}
