import { kindsLike } from "../../../sheet/catalog";
import { asResult } from "../../../sheet/editor";
import type { Named } from "../../../sheet/kind";
import type { OpenRecord } from "../../../store";
import type { SeatLetter } from "../../../table/letters";
import { bookkeeping, type Held, type Phone, unparcel } from "../records";
import { type Place, type Table, withPlace } from "./schema";
import { setMirrored } from "./seats";

const JOINED = "A player joined";

/** Seats a character and brings him into the table's record, in one change. A new mirror is stored by it too. */
function admit(table: OpenRecord, place: Place, home: Held, mirror: OpenRecord) {
  const { id } = mirror;
  const { kind, revision } = mirror.stored.peek().row;
  const now = Date.now();
  return mirror.changeWith(
    [table, home.record],
    JOINED,
    ([own, seats, latest]) => {
      const value = own as Named;
      const made = home.rules?.admit?.(latest as Named, { id, kind, value }, now);
      return [
        revision
          ? bookkeeping(value)
          : { value, final: true, log: [{ text: "Brought to the table by its player" }] },
        bookkeeping(withPlace(seats as Table, place.id, () => ({ sheet: id, holdsSheet: true }))),
        made && { ...asResult(made, JOINED), about: [id] },
      ];
    },
    { covert: true },
  ).saved;
}

/** Brings the owner's mirror of her character up to what her letter says. */
export async function takeSheet(
  phone: Phone,
  table: OpenRecord,
  place: Place,
  letter: SeatLetter,
  held: { home?: Held; sheet?: Held },
) {
  const { home, sheet } = held;
  if (!letter.sheet || !home) return;
  const takes = sheet ? [sheet.kindId] : kindsLike(home.rules?.takes?.(home.record.value.peek()) ?? "");
  const { kind } = letter.sheet;
  if (!takes.includes(kind)) throw new Error("The player's sheet is for another game.");
  const value = await unparcel(letter.sheet);
  if (place.sheet && !sheet)
    throw new Error(
      "This seat’s character is locked away or erased. Unlock it, or remove the seat and invite again.",
    );
  const mine = sheet?.record.value.peek();
  // A character of her own must never be written over one that the referee prepared.
  if (!sheet || !mine || (!place.holdsSheet && mine.name !== value.name)) {
    // It is a mirror from its first revision, so no change to it can go unowed.
    const mirror = await phone.store.visible.start(kind, value, { sent: letter.delivered, waiting: [] });
    try {
      await admit(table, place, home, mirror);
    } finally {
      mirror.release();
    }
    return void (await setMirrored(phone.store, place.sheet, false));
  }
  await sheet.record.mirror({
    ...letter,
    value: "notes" in mine ? ({ ...value, notes: mine.notes } as Named) : value,
  });
  if (!place.holdsSheet) await admit(table, place, home, sheet.record);
}
