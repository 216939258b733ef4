import { type Movement, movementOf } from "../fight/initiative";
import { waiting } from "../fight/order";
import type { Fight, Fighter } from "../fight/schema";
import { verdict } from "../fight/sides";
import { remedyFor } from "../remedy";
import { hasAim } from "./aim";
import { deedsOf } from "./deeds";
import { fieldOf, once } from "./field";
import { isEngaged } from "./positions";
import { type Push, pushesIn } from "./pushes";
import { landingsOf, pieceIn } from "./settle";

/** What a fight on a map waits for. At `retreats` the turn can end, with or without its pushes. */
export type Stage =
  | { is: "placing" | "decided" | "ended" }
  | Exclude<Movement, { is: "over" }>
  | { is: "acting"; id: number }
  | { is: "retreats"; pushes: Push[] };

const DELIBERATE = ["drop", "ready", "change-weapon", "disengage", "stand", "pick-up"];

/** Whether the turn should stop for him. One who is passed over may still act until the turn ends. */
export function hasChoice(fight: Fight, { id, figure, option }: Fighter) {
  if (hasAim(fight, id)) return true;
  const pressed =
    remedyFor(figure, fight.rules) ||
    DELIBERATE.includes(option ?? "") ||
    isEngaged(fieldOf(fight), pieceIn(fight, id));
  return Boolean(pressed) && deedsOf(fight, id).length > 0;
}

/** A rider who has fallen picks his hex before anything else is done. */
export function stageAfterMoving(fight: Fight): Stage {
  const next =
    fight.fighters.find((each) => landingsOf(fight, each).length) ??
    waiting(fight).find((each) => hasChoice(fight, each));
  return next ? { is: "acting", id: next.id } : { is: "retreats", pushes: pushesIn(fight) };
}

/** `fight` has been through `onMap`. */
export const stageOf = once((fight: Fight): Stage => {
  if (fight.ended) return { is: "ended" };
  if (!fight.turn) return { is: "placing" };
  if (verdict(fight)) return { is: "decided" };
  const movement = movementOf(fight);
  if (movement && movement.is !== "over") return movement;
  return stageAfterMoving(fight);
});
