import { headed, Refusal, report } from "../../report";
import { sideName } from "./fighters";
import { sidesStanding } from "./order";
import type { Firefight } from "./schema";

/** How an ended fight came out. */
export function outcomeOf(fight: Firefight) {
  const [winner, another] = sidesStanding(fight);
  if (another) return `Broken off in round ${fight.round}`;
  return winner ? `Last standing: ${sideName(fight, winner.id)}` : "Nobody is left standing";
}

export function fightOn(fight: Firefight) {
  if (!fight.ended) throw new Refusal("The fight is not over.");
  return headed(
    report({ ...fight, ended: false }, "The fight goes on."),
    "The fight goes on",
    `Round ${fight.round}`,
  );
}
