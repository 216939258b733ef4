import { FIGURE_KEYS, type SeatMap } from "../../../../rules/melee/arena/seat-map";
import { unsigned } from "../../../../rules/text";
import type { SeatProps } from "../../../../sheet/table";
import { MapPlay } from "../../arena/play/MapPlay";

export function MapSeat({ view, ask, pending }: SeatProps<SeatMap>) {
  const faceOf = (id?: number) => view.faces.find((face) => face.id === id);
  const asSeen = (key: string, value: number) =>
    FIGURE_KEYS.includes(key) ? { number: value, name: faceOf(value)?.name } : value;
  const goOf = (id: number) => view.goes.find((go) => go.id === id);
  const { id, adjDX = 0, ma } = view.own.find(({ id }) => id === view.next) ?? view.own[0] ?? {};
  const { name, st, left = 0 } = faceOf(id) ?? {};
  return (
    <MapPlay
      view={view}
      goOf={goOf}
      act={(act, args) => ask(act, JSON.parse(JSON.stringify(args), asSeen))}
      waits={pending.length > 0}
      aside={name && `${name}: ST ${unsigned(left)} of ${st} · adjDX ${unsigned(adjDX)} · MA ${ma}`}
    />
  );
}
