import { type Happening, happenings } from "../../notable";
import type { Fight } from "./schema";
import { isFighting, sidesLeft } from "./sides";
import { seenFighters } from "./sight";

/** The one side left, by the name that the players know, if they can see it standing. */
function victorOf(fight: Fight) {
  if (sidesLeft(fight).length !== 1) return undefined;
  return seenFighters(fight).find(({ fighter }) => isFighting(fight, fighter))?.side;
}

/** No figure is named or counted, since any of them may be out of sight, now or later. */
export function fightNotable(before: Fight, after: Fight): Happening[] {
  if (after.ended && !before.ended) {
    const victor = victorOf(after);
    return happenings("fight", victor ? `ends in victory for ${victor}` : "ends");
  }
  return happenings(
    "fight",
    !before.turn && after.turn > 0 && "begins",
    before.ended && !after.ended && "goes on",
  );
}
