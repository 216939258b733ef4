import { Refusal } from "../../../rules/report";
import { newId, type OpenRecord, type Store, tableName } from "../../../store";
import { KEY_BYTES, ROOM_BYTES } from "../../../table/invitation";
import { MAX_SEATS, MAX_SHOWN, type Shown } from "../../../table/letters";
import type { Via } from "../../../table/link";
import { TABLE } from "../ids";
import { keep } from "../records";
import { type Place, type Table, withPlace } from "./schema";

// What the owner does to a table's seats. Each resolves once it is saved; the running host follows the record.

const newAccess = (via: Via) => ({
  room: newId(ROOM_BYTES),
  key: newId(KEY_BYTES),
  via,
  answered: 0,
  answers: [],
});

/** Opens a record's table, which is stored with its first seat. The caller releases it. */
export async function openTableOf({ visible }: Store, of: string) {
  const [known] = (await visible.list({ shelf: "device", kind: TABLE, link: of, limit: 1 })).found;
  return known ? visible.open(known.id) : visible.start(TABLE, { name: "", of, seats: [] } as Table);
}

/** Resolves to the new seat's id. */
export async function addSeat(table: OpenRecord, via: Via) {
  const place: Place = { id: newId(), ...newAccess(via), name: "", parts: {}, shown: [] };
  await keep<Table>(table, (latest) => {
    if (latest.seats.length >= MAX_SEATS) throw new Refusal(`A table has at most ${MAX_SEATS} seats.`);
    return { ...latest, seats: [...latest.seats, place] };
  });
  return place.id;
}

const changeSeat = (table: OpenRecord, id: string, change: (place: Place) => Partial<Place>) =>
  keep<Table>(table, (latest) => withPlace(latest, id, change));

/** Ends the seat's key, and gives it another. Its character, figures and undelivered results stay. */
export function reissueSeat(table: OpenRecord, id: string, via: Via) {
  const access = newAccess(via);
  return changeSeat(table, id, ({ sheet, holdsSheet, last, heldBy }) => ({
    ...access,
    heldBy: sheet && holdsSheet ? last?.sender : heldBy,
    last: undefined,
    role: undefined,
    holdsSheet: undefined,
  }));
}

/** Resolves to whether the record could be opened. */
export async function setMirrored(store: Store, id: string | undefined, mirrored: boolean) {
  const sheet = id ? await (await store.collectionOf(id)).open(id).catch(() => undefined) : undefined;
  await sheet?.mirror(mirrored ? { delivered: 0, refused: [] } : null).finally(() => sheet.release());
  return Boolean(sheet);
}

async function endMirrors(store: Store, table: OpenRecord) {
  for (const id of (table.value.peek() as Table).freed ?? [])
    if ((await setMirrored(store, id, false)) || !(await isKept(store, id)))
      await keep<Table>(table, (latest) => ({
        ...latest,
        freed: latest.freed?.filter((each) => each !== id),
      }));
}

const placeOf = (table: OpenRecord, id: string) =>
  (table.value.peek() as Table).seats.find((place) => place.id === id);

/** The mirror of her character stays, as an ordinary record. */
export async function removeSeat(store: Store, table: OpenRecord, id: string) {
  const sheet = placeOf(table, id)?.sheet;
  await keep<Table>(table, (latest) => ({
    ...latest,
    seats: latest.seats.filter((place) => place.id !== id),
    ...(sheet && { freed: [...(latest.freed ?? []), sheet] }),
  }));
  await endMirrors(store, table);
}

/** Removes every seat, so that each is told, and then erases the table unless a mirror still waits for the lock. */
export async function closeTable(store: Store, table: OpenRecord) {
  for (const { id } of (table.value.peek() as Table).seats) await removeSeat(store, table, id);
  const { freed, closed } = table.value.peek() as Table;
  if (!freed?.length) await store.visible.erase(table.id);
  else if (!closed) await keep<Table>(table, (latest) => ({ ...latest, closed: true }));
}

/** Whether a record is stored, visible or hidden. It needs no passphrase, and one transaction sees a move whole. */
const isKept = ({ database }: Store, id: string) =>
  database(async (connection) => {
    const names = [tableName("records", false), tableName("records", true)];
    const view = connection.transaction(names);
    return (await Promise.all(names.map((name) => view.objectStore(name).count(id)))).some(Boolean);
  });

/** A table goes with its record when that is erased, and lets go of an erased fight and of freed mirrors. */
export async function tidyTable(store: Store, table: OpenRecord) {
  const { of, scene } = table.value.peek() as Table;
  if (table.lost.peek()) return;
  await endMirrors(store, table);
  if (!(await isKept(store, of)) || (table.value.peek() as Table).closed) await closeTable(store, table);
  else if (scene && !(await isKept(store, scene))) await setScene(table, undefined);
}

export async function allSeats({ visible }: Store) {
  const { found } = await visible.list({ shelf: "device", kind: TABLE });
  const tables = await Promise.all(found.map(({ id }) => visible.read(id)));
  return tables.flatMap(({ value }) => (value as Table).seats);
}

/** Offers a visible character of the referee's to a seat, or with no id takes the offer back. */
export async function prepareSheet(store: Store, table: OpenRecord, id: string, sheet: string | undefined) {
  const before = placeOf(table, id);
  if (before?.holdsSheet) throw new Refusal("This seat has a character already.");
  if (sheet && (await allSeats(store)).some((place) => place.sheet === sheet && place.id !== id))
    throw new Refusal("Another seat has that character.");
  await setMirrored(store, sheet, true);
  await changeSeat(table, id, (place) => ({
    sheet,
    heldBy: place.sheet === sheet ? place.heldBy : undefined,
  }));
  if (before?.sheet !== sheet) await setMirrored(store, before?.sheet, false);
}

export const giveParts = (table: OpenRecord, id: string, scene: string, parts: string[]) =>
  changeSeat(table, id, (place) => ({ parts: { ...place.parts, [scene]: parts } }));

export const setScene = (table: OpenRecord, scene: string | undefined) =>
  keep<Table>(table, (latest) => ({ ...latest, scene }));

export const show = (table: OpenRecord, ids: readonly string[], card: Shown) =>
  keep<Table>(table, (latest) =>
    ids.reduce(
      (all, id) => withPlace(all, id, ({ shown }) => ({ shown: [...shown, card].slice(-MAX_SHOWN) })),
      latest,
    ),
  );
