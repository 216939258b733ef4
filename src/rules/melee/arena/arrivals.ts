// Where those stand who come onto the map before the fight, until the table says otherwise.
import { Refusal } from "../../report";
import { phalanxDepth } from "../fight/formations";
import { withArena } from "../fight/ground";
import type { Fight } from "../fight/schema";
import { membersOf } from "../fight/sides";
import { peopleOf } from "../peoples";
import { formUp } from "./formations";
import { withRanksDressed } from "./ranks";
import { onMap } from "./settle";

/** `like` tells how the side stood. A side that has no room for its formation stays in a crowd. */
function formedAsUsual(fight: Fight, side: number, like = fight): Fight {
  const figures = membersOf(like, side).map(({ figure }) => figure);
  const depth = phalanxDepth(like, side) || undefined;
  const paired = figures.some(({ pair }) => pair !== "none");
  const drilled = depth || figures.filter(({ people }) => peopleOf(people).phalanx).length > 1;
  try {
    return formUp(fight, side, paired ? "pairs" : drilled ? "phalanx" : "line", depth).after;
  } catch (error) {
    if (error instanceof Refusal) return withRanksDressed(fight, side);
    throw error;
  }
}

/** Puts a fight with miniatures on the map, with each side formed up. */
export const ontoMap = (fight: Fight) =>
  fight.arena ? fight : fight.sides.reduce((so, { id }) => formedAsUsual(so, id, fight), withArena(fight));

const spotsOf = (fight: Fight, side: number) =>
  JSON.stringify(membersOf(onMap(fight), side).map(({ spot }) => spot));

/** A side that has grown forms up again, unless the table has placed it some other way. */
export function withArrivals(before: Fight, after: Fight): Fight {
  if (after.turn || !after.arena || !before.arena) return after;
  return after.sides.reduce((so, { id }) => {
    if (membersOf(after, id).length <= membersOf(before, id).length) return so;
    const untouched = spotsOf(before, id) === spotsOf(formedAsUsual(before, id), id);
    return untouched ? formedAsUsual(so, id) : withRanksDressed(so, id);
  }, after);
}
