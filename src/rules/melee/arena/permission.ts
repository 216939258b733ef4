// Which seats may take each of the map's actions.
import { isOwner, type Seat } from "../../seat";
import { playsFigure } from "../fight/permission";
import type { Fight } from "../fight/schema";
import { stageOf } from "./stage";

export const playsSide = (fight: Fight, seat: Seat, { side }: { side: number }) =>
  isOwner(seat) || fight.fighters.some((each) => each.side === side && playsFigure(fight, seat, each));

export function hasGo(fight: Fight, seat: Seat, args: { id: number }) {
  const stage = stageOf(fight);
  return isOwner(seat) || (playsFigure(fight, seat, args) && stage.is === "acting" && stage.id === args.id);
}
