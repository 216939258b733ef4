import type { Named } from "../../../sheet/kind";
import type { OpenRecord, Store } from "../../../store";
import type { Invitation } from "../../../table/invitation";
import { openings } from "../../../table/peer";
import { SEAT } from "../ids";
import { idForCopyOf } from "../lineage";
import { bookkeeping, keep, savedValue, unparcel } from "../records";
import { newSeat } from "./kind";
import { keepReceipt, receipts } from "./receipts";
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
  choice: Partial<Pick<SeatValue, "player" | "role" | "sheet" | "delivered" | "refused">>,
) => keep<SeatValue>(seat, (latest) => (latest.role ? latest : { ...latest, ...choice }));

/** Sits down with her own character, and forgets a seat of his that this table has removed. */
export async function bringSheet(store: Store, seat: OpenRecord, player: string, sheet: string) {
  const { name } = seat.value.peek() as SeatValue;
  await sitDown(seat, { player, role: "plays", sheet });
  for (const old of await seatsOf(store))
    if (old.id !== seat.id && old.sheet === sheet && old.name === name && old.letter?.removed)
      await store.visible.erase(old.id);
}

/** Her own sheet, if this phone was the last to hold a reissued seat. No other copy can tell what it has had. */
export async function sheetHeld(store: Store, heldBy: string | undefined) {
  const id = [...(await seatsOf(store)), ...receipts()].find(({ phone }) => phone === heldBy)?.sheet;
  return id ? (await store.visible.list({ shelf: "library", ids: [id] })).found[0] : undefined;
}

/** Goes on from the old seat's count, so that a result that she took unheard is not made twice. */
export async function goOn(store: Store, seat: OpenRecord, player: string) {
  const heldBy = (seat.value.peek() as SeatValue).letter?.heldBy;
  const old = (await seatsOf(store)).find(({ phone }) => phone === heldBy);
  if (old) await leaveSeat(store, old.id);
  const { sheet, delivered, refused } = receipts().find(({ phone }) => phone === heldBy) ?? old ?? {};
  if (!sheet) throw new Error("This phone no longer knows that seat. Take the referee’s copy.");
  await sitDown(seat, { player, role: "plays", sheet, delivered, refused });
}

/** Erases a seat and its key. The count is read last, since a delivery may be under way. */
export async function leaveSeat({ visible }: Store, id: string) {
  const seat = await visible.open(id);
  try {
    await visible.erase(id);
    keepReceipt(savedValue<SeatValue>(seat));
  } finally {
    seat.release();
  }
}

/** Makes the sheet that the referee prepared her own. */
export async function takePrepared({ visible }: Store, seat: OpenRecord, player: string) {
  const prepared = (seat.value.peek() as SeatValue).letter?.prepared;
  if (!prepared) throw new Error("No sheet is ready for this seat.");
  const sheet = await visible.start(
    prepared.kind,
    await unparcel(prepared),
    undefined,
    idForCopyOf(prepared.id),
  );
  const hers = { player, role: "plays", sheet: sheet.id, delivered: prepared.delivered } as const;
  try {
    await sheet.changeWith([seat], "Taken at a table", ([value, latest]) =>
      (latest as SeatValue).sheet
        ? []
        : [{ value: value as Named, final: true }, bookkeeping({ ...(latest as SeatValue), ...hers })],
    ).saved;
  } finally {
    sheet.release();
  }
}
