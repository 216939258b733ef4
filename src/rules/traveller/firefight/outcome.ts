import { headed, Refusal, report } from "../../report";
import { isDown, shownSideName, sideName } from "./fighters";
import { sidesStanding } from "./order";
import type { Firefight } from "./schema";

/** How a fight comes out, if it ends as it stands. `seen` words it for the players. */
export function outcomeOf(fight: Firefight, seen = false) {
  const name = (side: number) => (seen ? shownSideName : sideName)(fight, side);
  const [winner, another] = sidesStanding(fight);
  if (another) return `Broken off in round ${fight.round}`;
  const slipped = fight.fighters.find(({ gone }) => gone === "slipped away");
  if (slipped && !fight.fighters.some(isDown)) return `Slipped away: ${name(slipped.side)}`;
  return winner ? `Last standing: ${name(winner.id)}` : "Nobody is left standing";
}

export function fightOn(fight: Firefight) {
  if (!fight.ended) throw new Refusal("The fight is not over.");
  return headed(
    report({ ...fight, ended: false }, "The fight goes on."),
    "The fight goes on",
    `Round ${fight.round}`,
  );
}
