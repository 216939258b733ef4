import { asResult } from "../../../sheet/editor";
import type { Named } from "../../../sheet/kind";
import type { OpenRecord } from "../../../store";
import type { SeatLetter } from "../../../table/letters";
import { bookkeeping, type Held, keep, type Phone, unparcel } from "../records";
import { type Place, type Table, withPlace } from "./schema";

const JOINED = "A player joined";

/** Stores a mirror of the character that she brought, and brings it into the table's record, in one change. */
async function admit(
  { store }: Phone,
  table: OpenRecord,
  place: Place,
  home: Held,
  kind: string,
  value: Named,
) {
  const mirror = await store.visible.start(kind, value);
  const now = Date.now();
  try {
    await mirror.changeWith(
      [table, home.record],
      JOINED,
      ([own, seats, latest]) => {
        const made = home.rules?.admit?.(latest as Named, { id: mirror.id, kind, value }, now);
        return [
          { value: own as Named, final: true, log: [{ text: "Brought to the table by its player" }] },
          bookkeeping(withPlace(seats as Table, place.id, () => ({ sheet: mirror.id, holdsSheet: true }))),
          made && { ...asResult(made, JOINED), about: [mirror.id] },
        ];
      },
      { covert: true },
    ).saved;
    await mirror.mirror({ value, delivered: 0, refused: [] });
  } finally {
    mirror.release();
  }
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
  const takes = sheet?.kindId ?? home.rules?.takes?.(home.record.value.peek());
  if (letter.sheet.kind !== takes) throw new Error("The player's sheet is for another game.");
  const value = await unparcel(letter.sheet);
  // A mirror that is hidden or erased here is not made again behind the referee's back.
  if (!place.sheet) return admit(phone, table, place, home, takes, value);
  if (!sheet) return;
  const mine = sheet.record.value.peek();
  await sheet.record.mirror({
    ...letter,
    value: "notes" in mine ? ({ ...value, notes: mine.notes } as Named) : value,
  });
  if (!place.holdsSheet)
    await keep<Table>(table, (latest) => withPlace(latest, place.id, () => ({ holdsSheet: true })));
}
