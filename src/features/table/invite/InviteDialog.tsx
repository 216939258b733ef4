import { useEffect, useState } from "preact/hooks";
import { MAX_SEATS } from "../../../table/letters";
import type { Via } from "../../../table/link";
import { Dialog } from "../../../ui/Dialog";
import { Note, Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { useOnce } from "../../../ui/useOnce";
import { store } from "../../storage";
import type { Host } from "../host/host";
import type { Table } from "../host/schema";
import { addSeat, closeTable, reissueSeat } from "../host/seats";
import { savedValue } from "../records";
import { hosts } from "../running";
import { Elsewhere, startTables } from "../start";
import { Invitation } from "./Invitation";
import { tableFor } from "./opening";
import { type OwnRelay, ownRelay, relayUrlAt } from "./relays";
import { SeatRow } from "./SeatRow";
import { Sure } from "./Sure";
import { WayPicker } from "./WayPicker";

function Seats({ host, relay, onClose }: { host: Host; relay: OwnRelay; onClose: () => void }) {
  const once = useOnce();
  const { record } = host;
  const { seats } = savedValue<Table>(record);
  const home = host.home.value;
  const paired = !!home?.rules?.pair;
  /** A seat whose invitation was asked for stays up until it next changes hands. */
  const [chosen, setChosen] = useState<{ id: string; taken?: boolean; at?: number }>();
  const shown =
    seats.find(({ id, role }) => id === chosen?.id && (!role || chosen.taken)) ??
    seats.find(({ role, via }) => !role || via.type === "codes");
  const room = seats.length < (paired ? 1 : MAX_SEATS);
  const via: Via =
    (shown ?? seats.at(-1))?.via ?? (relay ? { type: "relay", url: relay.own } : { type: "peer" });
  const next = () => once(async () => setChosen({ id: await addSeat(record, via) }));
  // Removing the last free seat must not bring another, so only opening and a seat's being taken do.
  const taken = seats.filter(({ role }) => role).length;
  const [served, setServed] = useState(-1);
  useEffect(() => {
    if (!home) return;
    if (taken > served && !shown && room) next();
    // A game for two has nobody else to invite.
    if (paired && taken && !served) onClose();
    setServed(taken);
  }, [taken, !home]);

  const own = via.type === "relay" && via.url === relay?.own;
  const app = relay?.app ?? new URL(".", location.href).href;
  const picker = shown && !shown.role && (
    <WayPicker
      via={via}
      own={relay?.own}
      paired={paired}
      onChange={(way) => once(() => reissueSeat(record, shown.id, way))}
    />
  );
  return (
    <>
      {shown && (
        <>
          <h3>
            {shown.name || `Seat ${seats.indexOf(shown) + 1}`} at {home?.record.summary.name}
          </h3>
          {own && relay.unreachable && (
            <Note>
              Only this computer can reach this server. For other phones, start it with{" "}
              <code class="table-command">npm start -- --host 0.0.0.0</code>
            </Note>
          )}
          {paired && picker}
          <Invitation
            key={shown.room + chosen?.at}
            app={app}
            access={{
              room: shown.room,
              key: shown.key,
              via: own ? { type: "relay", url: relayUrlAt(app) } : via,
            }}
          />
          {!paired && picker}
        </>
      )}
      {room ? (
        <button type="button" onClick={next}>
          Next seat
        </button>
      ) : (
        !paired && <Note>A table has at most {MAX_SEATS} seats.</Note>
      )}
      <ul class="stack table-seats" aria-label="Seats">
        {seats.map((place, at) => (
          <SeatRow
            key={place.id}
            {...{ host, place }}
            number={at + 1}
            onShow={() => {
              const now = (record.value.peek() as Table).seats.find(({ id }) => id === place.id);
              setChosen({ id: place.id, taken: !!now?.role, at: Date.now() });
              document.querySelector("dialog[open] h3")?.scrollIntoView({ block: "center" });
            }}
          />
        ))}
      </ul>
      <Sure
        label="Close the table"
        outcome="Every seat’s key ends, and pending changes are never delivered. Your records stay."
        act={() => {
          onClose();
          return closeTable(store, record);
        }}
      />
    </>
  );
}

export function InviteDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { value: opened, error } = useLoaded(async () => {
    const [table, relay] = await Promise.all([tableFor(id), ownRelay()]);
    await startTables();
    return { table, relay };
  }, [id]);
  const host = hosts.value.get(opened?.table ?? "");
  return (
    <Dialog title="Invite" onClose={onClose}>
      {!!error && <Problem>{messageOf(error)}</Problem>}
      <Elsewhere />
      {host && <Seats host={host} relay={opened?.relay} onClose={onClose} />}
    </Dialog>
  );
}
