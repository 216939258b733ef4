import type { Named } from "../../../sheet/kind";
import type { OpenRecord, Store } from "../../../store";
import type { Invitation } from "../../../table/invitation";
import { openings } from "../../../table/peer";
import { SEAT } from "../ids";
import { bookkeeping, keep, unparcel } from "../records";
import { newSeat } from "./kind";
import type { SeatValue } from "./schema";

const EVERY = Number.POSITIVE_INFINITY;

/** The id of this phone's seat for an invitation, if it has one. */
export async function findSeat({ visible }: Store, { room }: Invitation) {
  const { found } = await visible.list({ shelf: "device", kind: SEAT, limit: EVERY });
  for (const { id } of found) {
    const { value } = await visible.read(id).catch(() => ({ value: undefined }));
    if ((value as SeatValue | undefined)?.room === room) return id;
  }
}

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
export const sitDown = (seat: OpenRecord, choice: Pick<SeatValue, "player" | "role" | "sheet">) =>
  keep<SeatValue>(seat, (latest) => (latest.role ? latest : { ...latest, ...choice }));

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
