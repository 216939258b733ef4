import { kindsLike } from "../../../sheet/catalog";
import { Select, Switch } from "../../../ui/choices";
import { Problem } from "../../../ui/Note";
import { useLoaded } from "../../../ui/useLoaded";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import type { Host } from "../host/host";
import type { Place } from "../host/schema";
import { giveParts, prepareSheet, reissueSeat, removeSeat } from "../host/seats";
import { pendingOn, placeStatus } from "../status";
import { Sure } from "./Sure";

const LISTED = 200;

type Props = { host: Host; place: Place; number: number; onShow: () => void };

/** Who has a seat, and all that the owner can do to it. */
export function SeatRow({ host, place, number, onShow }: Props) {
  const once = useOnce();
  const { record } = host;
  const { id, role } = place;
  const [home, scene] = [host.home.value, host.scene.value];
  const line = host.lines.value.get(place.room);
  const sheet = line?.sheet.held.value;
  const takes = home && !place.holdsSheet ? home.rules?.takes?.(home.record.value.value) : undefined;
  const { value: stored } = useLoaded(
    async () =>
      takes
        ? (
            await store.visible.list({ shelf: "everyday", kinds: kindsLike(takes), limit: LISTED })
          ).found.filter(({ kind }) => kind)
        : [],
    [takes],
  );
  const parts = (role !== "watches" && scene?.rules?.scene?.parts(scene.record.value.value)) || [];
  const sceneId = scene?.record.id ?? "";
  const given = place.parts[sceneId] ?? [];
  const { state, text } = placeStatus(host, place);
  const problem =
    host.faults.value[id] ?? ((role || place.via.type === "relay") && line?.channel.problem.value);
  const facts = [role === "watches" && "Watching", sheet?.record.summary.name, pendingOn(sheet)];
  return (
    <li>
      <details class="card">
        <summary>
          <b>{place.name || `Seat ${number}`}</b>
          <small>{facts.filter(Boolean).join(" · ")}</small>
          <small class="table-state" data-state={state}>
            {text}
          </small>
        </summary>
        <div class="stack">
          {!!stored?.length && (
            <Select
              label="Prepared character"
              value={place.sheet ?? ""}
              options={[{ id: "", name: "None" }, ...stored].map((each) => ({
                value: each.id,
                label: each.name,
              }))}
              onChange={(chosen) => once(() => prepareSheet(store, record, id, chosen || undefined))}
            />
          )}
          {parts.map((part) => {
            const own = !!part.sheet && part.sheet === place.sheet;
            const others = given.filter((each) => each !== part.id);
            return (
              <Switch
                key={part.id}
                label={`Plays ${part.name}`}
                checked={own || given.includes(part.id)}
                disabled={own}
                onChange={(on) =>
                  once(() => giveParts(record, id, sceneId, on ? [...others, part.id] : others), part.id)
                }
              />
            );
          })}
          <div class="actions">
            <button type="button" onClick={onShow}>
              {role && place.via.type === "peer" ? "Reconnect" : "Show invitation"}
            </button>
            {role && !home?.rules?.pair?.hasHeard?.(home.record.value.value) && (
              <Sure
                label="Reissue"
                outcome={
                  home?.rules?.pair
                    ? "The old phone loses its side, and keeps its numbers. A new one can take the side only if it has yet to move."
                    : "The old phone loses the seat. A new one gets its character, figures and results."
                }
                act={() => reissueSeat(record, id, place.via).then(onShow)}
              />
            )}
            <Sure
              label="Remove"
              outcome="The seat’s key ends, and pending changes are never delivered. Its character stays in your library."
              act={() => removeSeat(store, record, id)}
            />
          </div>
        </div>
      </details>
      {problem && <Problem>{problem}</Problem>}
    </li>
  );
}
