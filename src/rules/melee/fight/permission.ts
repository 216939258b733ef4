// Who may act in a fight, and when.
import * as z from "zod/mini";
import { Refusal } from "../../report";
import { isOwner, plays, type Seat } from "../../seat";
import { seenField } from "../../sight";
import { findFighter } from "./fighters";
import { type Fight, idField } from "./schema";
import { inSight } from "./sight";

/** The owner gives another figure by his id. A player does not know it, and gives him as her view does. */
export const whoField = z.union([idField, seenField]);

export function playsFigure(fight: Fight, seat: Seat, { id }: { id: number }) {
  const fighter = findFighter(fight, id);
  return isOwner(seat) || (plays(seat, id) && fighter !== undefined && inSight(fight, fighter));
}

export function underWay(fight: Fight): Fight {
  if (!fight.turn) throw new Refusal("The fight has not begun.");
  if (fight.ended) throw new Refusal("The fight is over.");
  return fight;
}
