// Which seats may take each of the map's actions.
import { isOwner, plays, type Seat } from "../../seat";
import { findFighter } from "../fight/fighters";
import type { Fight } from "../fight/schema";
import { inSight } from "../fight/sight";
import { stageOf } from "./stage";

export const ownerOnly = (_: Fight, seat: Seat) => isOwner(seat);

export function playsFigure(fight: Fight, seat: Seat, args: { id: number }) {
  const fighter = findFighter(fight, args.id);
  return isOwner(seat) || (plays(seat, args.id) && fighter !== undefined && inSight(fight, fighter));
}

export const playsSide = (fight: Fight, seat: Seat, { side }: { side: number }) =>
  isOwner(seat) || fight.fighters.some((each) => each.side === side && playsFigure(fight, seat, each));

export function hasGo(fight: Fight, seat: Seat, args: { id: number }) {
  const stage = stageOf(fight);
  return isOwner(seat) || (playsFigure(fight, seat, args) && stage.is === "acting" && stage.id === args.id);
}
