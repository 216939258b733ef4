import type { Fight } from "../../fight/schema";
import { onMap, pieceIn } from "../settle";
import { stageOf } from "../stage";
import type { MapAct } from "./judging";
import { movingAct } from "./marching";
import { actingAct, pushingAct } from "./striking";

/** What the app would do next for a side, or nothing if the fight does not wait for that side. It throws no dice. */
export function nextAct(given: Fight, side: number): MapAct | undefined {
  const fight = onMap(given);
  const stage = stageOf(fight);
  switch (stage.is) {
    case "choosing":
      // Whoever moves last sees where the others stand.
      return stage.side === side ? ["takePlace", { side, place: Math.max(...stage.places) }] : undefined;
    case "moving":
      return stage.side === side ? movingAct(fight, side) : undefined;
    case "acting":
      return pieceIn(fight, stage.id).side === side ? actingAct(fight, stage.id) : undefined;
    case "retreats":
      return pushingAct(fight, side, stage.pushes);
    default:
      return undefined;
  }
}
