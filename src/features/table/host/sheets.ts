import { dequal } from "dequal";
import { kindsLike } from "../../../sheet/catalog";
import { asResult } from "../../../sheet/editor";
import type { Named } from "../../../sheet/kind";
import type { OpenRecord, Store } from "../../../store";
import type { Parcel, SeatLetter } from "../../../table/letters";
import { idForCopyOf, sameOrigin } from "../lineage";
import { bookkeeping, type Held, type Phone, unparcel } from "../records";
import { type Place, type Table, withPlace } from "./schema";
import { allSeats, setMirrored } from "./seats";

const JOINED = "A player joined";
const REPLACED = "Replaced by its player’s own sheet";

/** Seats a character and brings him into the table's record, in one change. A new mirror is stored by it too. */
function admit(table: OpenRecord, place: Place, home: Held, mirror: OpenRecord) {
  const { id } = mirror;
  const { kind } = mirror.stored.peek().row;
  const now = Date.now();
  return mirror.changeWith(
    [table, home.record],
    JOINED,
    ([own, seats, latest]) => {
      const value = own as Named;
      const made = home.rules?.admit?.(latest as Named, { id, kind, value }, now);
      return [
        id === place.sheet
          ? bookkeeping(value)
          : { value, final: true, log: [{ text: "Brought to the table by its player" }] },
        bookkeeping(withPlace(seats as Table, place.id, () => ({ sheet: id, holdsSheet: true }))),
        made && { ...asResult(made, JOINED), about: [id] },
      ];
    },
    { covert: true },
  ).saved;
}

/** Opens the party's earlier copy of her character, if no seat has him. His secrets and journal then stay his. */
async function earlierCopy(store: Store, { rules, record }: Held, { id, kind }: Parcel, name: string) {
  const ids = rules?.party?.(record.value.peek()).filter((each) => sameOrigin(each, id)) ?? [];
  const { found } = await store.visible.list({ shelf: "library", ids });
  const seats = await allSeats(store);
  // Two players may have started from one share code, so the name must agree too, and the match be the only one.
  const [known, another] = found.filter((each) => each.kind === kind && each.name === name);
  if (known && !another && !seats.some(({ sheet }) => sheet === known.id))
    return store.visible.open(known.id);
}

/** With two seats at one campaign, her sheet would take its time and pay twice. */
async function refuseSecondSeat(
  store: Store,
  { seats, freed = [] }: Table,
  place: Place,
  { id }: Parcel,
  name: string,
) {
  const ids = seats.flatMap(({ id: seat, sheet }) =>
    seat !== place.id && sheet && sameOrigin(sheet, id) ? sheet : [],
  );
  const { found } = await store.visible.list({ shelf: "library", ids: [...ids, ...freed] });
  // A freed mirror counts until it is ordinary, or its ending would end the new seat's mirroring.
  const ending = found.some((each) => freed.includes(each.id) && sameOrigin(each.id, id));
  if (ending || ids.some((sheet) => (found.find((each) => each.id === sheet)?.name ?? name) === name))
    throw new Error(
      `${name || "This character"} has a seat already. Reissue or remove that seat. If two players share one code, one must rename hers.`,
    );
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
  const { id, kind } = letter.sheet;
  if (!takes.includes(kind)) throw new Error("The player's sheet is for another game.");
  const value = await unparcel(letter.sheet);
  if (place.sheet && !sheet)
    throw new Error(
      "This seat’s character is locked away or erased. Unlock it, or remove the seat and invite again.",
    );
  const { store } = phone;
  // A character of her own must never be written over another that the referee prepared.
  const seated = sheet && (place.holdsSheet || sameOrigin(sheet.record.id, id));
  if (!seated && home.rules?.party)
    await refuseSecondSeat(store, table.value.peek() as Table, place, letter.sheet, value.name);
  const mirror = seated
    ? sheet.record
    : ((await earlierCopy(store, home, letter.sheet, value.name)) ??
      // It is a mirror from its first revision, so no change to it can go unowed.
      (await store.visible.start(kind, value, { sent: letter.delivered, waiting: [] }, idForCopyOf(id))));
  try {
    const mine = mirror.value.peek();
    const hers = "notes" in mine ? ({ ...value, notes: mine.notes } as Named) : value;
    // A reissued seat loses nothing, since what is owed is made on top.
    if (!place.holdsSheet && !(seated && place.heldBy) && !dequal(mine, hers)) {
      const kept = await store.collectionOf(mirror.id);
      await kept.setBinned(await kept.create(kind, mine, REPLACED), true);
    }
    if (mirror.stored.peek().row.revision) await mirror.mirror({ ...letter, value: hers });
    if (!place.holdsSheet) await admit(table, place, home, mirror);
  } finally {
    if (!seated) mirror.release();
  }
  if (!seated) await setMirrored(store, place.sheet, false);
}
