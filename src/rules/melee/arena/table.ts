// A fight on a map, as the seats of a live table see it.
import { plays, type Seat } from "../../seat";
import { listOf } from "../../text";
import { nameOf } from "../fight/joining";
import type { Fight, Fighter } from "../fight/schema";
import { isFighting, membersOf } from "../fight/sides";
import { looksOf, numbersOf } from "../view";
import { goOf } from "./go";
import { canMove } from "./movers";
import type { SeatMap } from "./seat-map";
import { knownTo, mapView } from "./view";

/** His side's move waits for him until his player is done moving. */
export const isAwaited = (fight: Fight, fighter: Fighter) =>
  fighter.move ? !fighter.move.done && isFighting(fight, fighter) : canMove(fight, fighter);

/** Once a player is done moving, the last one or two whom the side waits for are named. */
function lastToMove(fight: Fight, side: number) {
  const members = membersOf(fight, side);
  const names = members.filter((each) => isAwaited(fight, each)).map(nameOf);
  return members.some(({ move }) => move?.done) && names[0] && !names[2] && `${listOf(names)} to move`;
}

/** It is worked out from those in sight alone. */
export function seatMap(value: Fight, seat: Seat): SeatMap {
  const view = mapView(value, seat);
  const { fight, stage, refOf } = knownTo(value, seat);
  const hers = fight.fighters.filter(({ id }) => plays(seat, id));
  return {
    ...view,
    says: (stage.is === "moving" && lastToMove(fight, stage.side)) || view.says,
    goes: hers.filter(({ id }) => view.plays.includes(refOf(id))).map(({ id }) => goOf(value, seat, id)),
    looks: fight.fighters.map(({ id, figure }) => {
      const { gear, condition } = looksOf(figure, fight.rules);
      return { id: refOf(id), gear, condition };
    }),
    own: hers.map(({ id, figure }) => {
      const { adjDX, ma } = numbersOf(figure, fight.rules);
      return { id: refOf(id), adjDX, ma };
    }),
  };
}

/** The name of her figure that play waits for: to pick the order, to move, to act or to push. */
export function whoseGoOnMap({ side, next, pushes, faces, own }: SeatMap) {
  const hers = faces.filter(({ id }) => own.some((each) => each.id === id));
  const id = next ?? pushes[0]?.id;
  return hers.find((face) => (id ? face.id === id : face.side + 1 === side))?.name;
}

/** Whether the view no longer offers her figure a move, a push or an act that needs dice. */
export function isPassedOnMap({ stage, next, faces, plays, pushes }: SeatMap, name: string, id?: number) {
  if (name === "push") return !pushes.some((push) => push.id === id);
  if (name !== "move") return stage !== "acting" || next !== id;
  return stage !== "moving" || !faces.some((face) => face.id === id && plays.includes(id) && !face.done);
}
