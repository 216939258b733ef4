import { useState } from "preact/hooks";
import { isBody } from "../../../../rules/melee/arena/field";
import { FIGURE_KEYS, type SeatMap } from "../../../../rules/melee/arena/seat-map";
import { unsigned } from "../../../../rules/text";
import type { SeatProps } from "../../../../sheet/table";
import { Card } from "../../../../ui/Card";
import { Dialog } from "../../../../ui/Dialog";
import { MapPlay } from "../../arena/play/MapPlay";
import type { Aside } from "../../arena/play/waiting";
import "./map-seat.css";

export function MapSeat({ view, ask, pending, onLeave }: SeatProps<SeatMap>) {
  const [listing, setListing] = useState(false);
  const { faces, goes, looks, own } = view;
  const faceOf = (id?: number) => faces.find((face) => face.id === id);
  const asSeen = (key: string, value: number) =>
    FIGURE_KEYS.includes(key) ? { number: value, name: faceOf(value)?.name } : value;
  function numbersOf(id?: number) {
    const { st, left = 0 } = faceOf(id) ?? {};
    const hers = own.find((each) => each.id === id);
    return hers && `ST ${unsigned(left)} of ${st} · adjDX ${unsigned(hers.adjDX)} · MA ${hers.ma}`;
  }
  function looksOf(id: number) {
    const { condition, gear } = looks.find((each) => each.id === id) ?? {};
    return `${condition}. ${gear}`;
  }
  const line = ({ id, name }: SeatMap["faces"][number]) => (
    <li key={id}>
      <b>{name}</b> <small>{numbersOf(id)}</small> <small class="soft">{looksOf(id)}</small>
    </li>
  );
  const isUp = (id: number) => view.field.pieces.some((piece) => piece.id === id && !isBody(piece));
  const aside: Aside = (tapped) => {
    const face = faceOf(tapped) ?? faceOf((own.find(({ id }) => isUp(id)) ?? own[0])?.id);
    if (!face) return [undefined, view.turn ? undefined : "Setting up"];
    const { id, name } = face;
    // The ring would cover a body.
    return [isUp(id) ? id : undefined, `${name}: ${(isUp(id) && numbersOf(id)) || looksOf(id)}`];
  };
  function leave() {
    setListing(false);
    onLeave();
  }
  return (
    <>
      <MapPlay
        view={view}
        goOf={(id) => goes.find((go) => go.id === id)}
        act={(act, args) => ask(act, JSON.parse(JSON.stringify(args), asSeen))}
        waits={pending.length > 0}
        aside={aside}
        onRoster={() => setListing(true)}
      />
      {listing && (
        <Dialog title="Roster" onClose={() => setListing(false)}>
          {[...new Map(faces.map(({ side, note }) => [side, note]))].map(([side, name]) => (
            <Card key={side} title={name}>
              <ul class="map-seat-roster">{faces.filter((face) => face.side === side).map(line)}</ul>
            </Card>
          ))}
          <button type="button" class="quiet" onClick={leave}>
            Leave the table
          </button>
        </Dialog>
      )}
    </>
  );
}
