import { type OpenRecord, readLog } from "../../../store";
import { useLoaded } from "../../../ui/useLoaded";
import type { Table } from "../host/schema";
import { hosts } from "../running";
import { placeStatus } from "../status";

/** Whether a character's player is at the table, and how the last change to her sheet has fared. */
export function SeatMark({ record }: { record: OpenRecord }) {
  const { row, tables } = record.stored.value;
  const { id, owed, logLength } = row;
  const { value: [last] = [] } = useLoaded(
    async () => (owed ? readLog(tables, id, logLength - 1, logLength) : []),
    [owed && logLength],
  );
  const [status] = [...hosts.value.values()].flatMap((host) =>
    (host.record.value.value as Table).seats.flatMap((place) =>
      place.sheet === id ? placeStatus(host, place) : [],
    ),
  );
  if (!owed || !status) return null;
  const refused = last?.head?.verdict === "Refused";
  return (
    <span class="seat-mark" data-refused={refused || undefined}>
      {status.state === "joined" && <i role="img" aria-label="Joined" />}
      {refused ? " Change refused" : owed.waiting.length > 0 && <span> Pending</span>}
    </span>
  );
}
