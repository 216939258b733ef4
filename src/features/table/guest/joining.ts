import type { Named } from "../../../sheet/kind";
import type { OpenRecord, Store } from "../../../store";
import type { Invitation } from "../../../table/invitation";
import { openings } from "../../../table/peer";
import { SEAT } from "../ids";
import { bookkeeping, keep, unparcel } from "../records";
import { newSeat } from "./kind";
import type { SeatValue } from "./schema";

async function seatsOf({ visible }: Store) {
  const { found } = await visible.list({ shelf: "device", kind: SEAT });
  const read = await Promise.all(found.map(({ id }) => visible.read(id).catch(() => [])));
  return read.flat().map(({ row, value }) => ({ ...(value as SeatValue), id: row.id }));
}

/** The id of this phone's seat for an invitation, if it has one. */
export const findSeat = async (store: Store, { room }: Invitation) =>
  (await seatsOf(store)).find((seat) => seat.room === room)?.id;

/** Resolves to the seat's id. The same invitation always leads to the same seat. */
export async function takeSeat(store: Store, invitation: Invitation) {
  const { room, key, via, opening } = invitation;
  openings.value = { ...openings.peek(), [room]: opening };
  return (
    (await findSeat(store, invitation)) ??
    store.visible.create(SEAT, { ...newSeat(), room, key, via } as SeatValue, "Joined")
  );
}

/** She plays with a character of her own, or with the figures that the referee gives her, or only watches. */
export const sitDown = (
  seat: OpenRecord,
  choice: Pick<SeatValue, "player" | "role" | "sheet"> & { delivered?: number },
) => keep<SeatValue>(seat, (latest) => (latest.role ? latest : { ...latest, ...choice }));

/** Sits down with her own character, in place of the seat that he last had at this table. */
export async function bringSheet(store: Store, seat: OpenRecord, player: string, sheet: string) {
  const { name, letter } = seat.value.peek() as SeatValue;
  const prepared = letter?.prepared;
  const old = (await seatsOf(store)).find(
    (each) =>
      each.id !== seat.id && each.sheet === sheet && each.name === name && (prepared || each.letter?.removed),
  );
  // A reissued seat goes on with its numbers, so a result that she took unheard is not made twice.
  const delivered = old && prepared && old.delivered <= prepared.delivered ? old.delivered : 0;
  await sitDown(seat, { player, role: "plays", sheet, delivered });
  if (old) await store.visible.erase(old.id);
}

/** Makes the sheet that the referee prepared her own. */
export async function takePrepared({ visible }: Store, seat: OpenRecord, player: string) {
  const prepared = (seat.value.peek() as SeatValue).letter?.prepared;
  if (!prepared) throw new Error("The referee has no sheet ready for this seat.");
  const sheet = await visible.start(prepared.kind, await unparcel(prepared));
  const hers = { player, role: "plays", sheet: sheet.id, delivered: prepared.delivered } as const;
  try {
    await sheet.changeWith([seat], "Taken from the referee", ([value, latest]) =>
      (latest as SeatValue).sheet
        ? []
        : [{ value: value as Named, final: true }, bookkeeping({ ...(latest as SeatValue), ...hers })],
    ).saved;
  } finally {
    sheet.release();
  }
}
