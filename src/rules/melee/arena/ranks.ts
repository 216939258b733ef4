import type { Fight } from "../fight/schema";
import { takeRank } from "../reach";
import { onMap } from "./settle";

/** Each man of a phalanx holds his pike out to the front rank's front hexes. */
export function withRanksDressed(fight: Fight, side?: number): Fight {
  const placed = onMap(fight);
  const fighters = placed.fighters.map((each) =>
    each.figure.phalanx && (side ?? each.side) === each.side
      ? { ...each, figure: takeRank(each.figure, each.figure.rank, fight.rules) }
      : each,
  );
  return onMap({ ...placed, fighters });
}
