// A fight on a map, as the seats of a live table see it.
import { plays, type Seat } from "../../seat";
import type { Fight } from "../fight/schema";
import { looksOf, numbersOf } from "../view";
import { goOf } from "./go";
import type { SeatMap } from "./seat-map";
import { knownTo, mapView } from "./view";

/** It is worked out from those in sight alone. */
export function seatMap(value: Fight, seat: Seat): SeatMap {
  const view = mapView(value, seat);
  const { fight, refOf } = knownTo(value, seat);
  const hers = fight.fighters.filter(({ id }) => plays(seat, id));
  return {
    ...view,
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
