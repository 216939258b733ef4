// Whether a fight is played with miniatures or on a map.
import { Refusal } from "../../report";
import { joinPair, takeRank } from "../reach";
import { formPairs, formPhalanx, phalangites, unpaired } from "./formations";
import type { Fight } from "./schema";
import { membersOf } from "./sides";

export const USUAL_RADIUS = 8;

function checkNotBegun({ turn }: Fight) {
  if (turn) throw new Refusal("The fight has begun, so it stays where it is played.");
}

export function withArena(fight: Fight): Fight {
  checkNotBegun(fight);
  return { ...fight, arena: fight.arena ?? { radius: USUAL_RADIUS } };
}

/** A side that stood in phalanx or in pairs on the map does so with miniatures too. */
export function withMiniatures(before: Fight): Fight {
  checkNotBegun(before);
  const { arena, sides, fighters, ...rest } = before;
  if (!arena) return before;
  let fight: Fight = {
    ...rest,
    sides: sides.map(({ byApp, ...side }) => side),
    fighters: fighters.map(({ spot, shieldLies, file, figure, ...each }) => {
      const loose = { ...joinPair(figure, "none"), phalanx: false, ranksBehind: 0, onBody: false };
      return { ...each, figure: figure.rank > 1 ? takeRank(loose, 1, rest.rules) : loose };
    }),
  };
  for (const { id } of sides) {
    const figures = membersOf(before, id).map(({ figure }) => figure);
    const depth = Math.max(0, ...figures.map(({ phalanx, rank }) => (phalanx ? rank : 0)));
    if (depth && phalangites(fight, id).length) fight = formPhalanx(fight, id, depth).after;
    if (figures.some(({ pair }) => pair !== "none") && unpaired(fight, id).length > 1)
      fight = formPairs(fight, id).after;
  }
  return fight;
}
