import { isOwner, type Seat } from "../seat";
import { formatValue } from "./formula/values";
import { type Place, type Reading, readingOf } from "./reading";
import { asPlayers } from "./secrets";
import { own, type Sheet } from "./sheet";
import type { Field, Formula } from "./template";

/** A field in words. A list has rows in place of text, and a yes or no also has `on`. */
export type SeenField = {
  id: string;
  label: string;
  text?: string;
  on?: boolean;
  rows?: SeenField[][];
  frozen?: number;
};

export type SheetView = {
  name: string;
  title: string;
  sections: { title: string; fields: SeenField[] }[];
  record?: Sheet;
};

/** Whether a field shows at all could give a secret away, so a test that cannot be read hides it. */
const shows = (reading: Reading, when: Formula | undefined, place: Place) =>
  reading.attempt(() => reading.holds(when, [place])).value === true;

function seenField(
  reading: Reading,
  field: Field,
  place: Place,
): Omit<SeenField, "id" | "label"> | undefined {
  if (field.type === "button") return;
  if (field.type === "list") {
    const rows = reading.attempt(() => reading.rowsAt(field, place)).value;
    return rows && { rows: rows.map((row) => seenFields(reading, field.fields, row)) };
  }
  const { value } = reading.value(field, place);
  if (value === undefined) return;
  if (typeof value === "boolean") return { text: formatValue(value), on: value };
  const pips = field.type === "track" && reading.attempt(() => reading.pips(field, [place])).value;
  return { text: pips ? `${formatValue(value)} of ${pips}` : formatValue(value) };
}

const seenFields = (reading: Reading, fields: readonly Field[], place: Place): SeenField[] =>
  fields.flatMap((field) => {
    if (!shows(reading, field.when, place) || (field.type === "note" && field.when === undefined)) return [];
    const frozen = own(reading.sheet.frozen, field.id);
    // That a secret is frozen, and since when, is what makes it proof.
    const seen = seenField(reading, field, place) ?? (frozen === undefined ? undefined : { text: "Secret" });
    return seen ? { id: field.id, label: field.label, ...seen, ...(frozen !== undefined && { frozen }) } : [];
  });

export const playersReading = (sheet: Sheet) => asPlayers(readingOf(sheet));

/** Only the owner sees what is secret and not revealed, or what is worked out from that. */
export function view(sheet: Sheet, seat: Seat): SheetView {
  const reading = isOwner(seat) ? readingOf(sheet) : playersReading(sheet);
  return {
    name: sheet.name,
    title: sheet.template.name,
    sections: sheet.template.sections
      .filter(({ when }) => shows(reading, when, reading.top))
      .map(({ title, fields }) => ({ title, fields: seenFields(reading, fields, reading.top) }))
      .filter(({ fields }) => fields.length),
    ...(isOwner(seat) && { record: sheet }),
  };
}

/** One of the template's own lines, such as its summary, if everyone may read it. */
export function openWords(sheet: Sheet, words: string | undefined) {
  if (!words) return undefined;
  const reading = playersReading(sheet);
  return reading.attempt(() => reading.words(words, [reading.top])).value;
}
