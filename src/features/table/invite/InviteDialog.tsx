import { writeInvitation } from "../../../table/invitation";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { store } from "../../storage";
import type { Table } from "../host/schema";
import { addSeat, openTableOf } from "../host/seats";
import { startTables } from "../start";
import { ownRelay, relayUrlAt } from "./relays";

async function nextInvitation(id: string) {
  const relay = await ownRelay();
  if (!relay) throw new Error("This server has no relay.");
  const table = await openTableOf(store, id);
  const free = () => (table.value.peek() as Table).seats.find(({ last }) => !last);
  if (!free()) await addSeat(table, { type: "relay", url: relay.own });
  await startTables(true);
  const { room = "", key = "" } = free() ?? {};
  table.release();
  return `${relay.app}#/join/${await writeInvitation({ room, key, via: { type: "relay", url: relayUrlAt(relay.app) } })}`;
}

export function InviteDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { value: link, error } = useLoaded(() => nextInvitation(id), [id]);
  return (
    <Dialog title="Invite" onClose={onClose}>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {link && <textarea aria-label="Invitation" readOnly value={link} />}
    </Dialog>
  );
}
