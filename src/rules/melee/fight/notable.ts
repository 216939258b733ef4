import { fightHappenings } from "../../notable";
import type { Fight } from "./schema";
import { isFighting, sidesLeft } from "./sides";
import { seenFighters } from "./sight";

/** The one side left, by the name that the players know, if they can see it standing. */
function victorOf(fight: Fight) {
  if (!fight.ended || sidesLeft(fight).length !== 1) return undefined;
  return seenFighters(fight).find(({ fighter }) => isFighting(fight, fighter))?.side;
}

export const fightNotable = (before: Fight, after: Fight) =>
  fightHappenings(before, after, !before.turn && after.turn > 0, victorOf(after));
