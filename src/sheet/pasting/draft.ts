import * as z from "zod/mini";
import type { Found, Reader, Row } from "../paste";

/** All that a paste box keeps on this phone. */
export const draftSchema = z.object({
  text: z.string(),
  /** The game that the user chose, over the one that the text suggests. */
  game: z.optional(z.string()),
  /** What was typed into the preview: by character's key, then by row's label. */
  typed: z.record(z.string(), z.record(z.string(), z.string())),
  /** The keys of the characters that are already made, so that trying again makes no twins. */
  made: z.array(z.string()),
});

export type Draft = z.infer<typeof draftSchema>;
export const EMPTY: Draft = { text: "", typed: {}, made: [] };

export type Keyed<T> = Found<T> & { key: string };

/** Keys each character by what was read, so that his key outlasts changes to the rest of the text. */
export function keyed<T>(found: Found<T>[]): Keyed<T>[] {
  const counts = new Map<string, number>();
  return found.map((each) => {
    const read = JSON.stringify("value" in each ? each.value : [each.name, each.problem]);
    const nth = counts.get(read) ?? 0;
    counts.set(read, nth + 1);
    return { ...each, key: `${nth} ${read}` };
  });
}

export type Corrected<T> = { value: T; rows: (Row<T> & { error?: string })[] };

/** A character with what was typed over his preview. A row whose text is refused has an `error`. */
export function corrected<T>(
  found: Extract<Found<T>, { value: T }>,
  typed: Record<string, string> = {},
): Corrected<T> {
  let { value } = found;
  const errors = new Map<string, string>();
  for (const { label, correct } of found.rowsOf(value)) {
    const text = typed[label];
    const next = text === undefined ? undefined : correct?.(value, text);
    if (next?.ok) value = next.value;
    else if (next) errors.set(label, next.error);
  }
  const rows = found.rowsOf(value).map((row) => {
    const text = row.correct && typed[row.label];
    return text === undefined ? row : { ...row, text, mark: undefined, error: errors.get(row.label) };
  });
  return { value, rows };
}

/**
 * The draft once some characters are made. Their text leaves the box, unless the rest would then read
 * differently, as rows do without their headings; then it stays, and they are marked as made.
 */
export function withoutMade<T>(draft: Draft, found: Keyed<T>[], reader: Reader<T>): Draft {
  const left = found.filter(({ key }) => !draft.made.includes(key));
  if (!left.length) return EMPTY;
  const text = left.map(({ source = "" }) => source.replace(/^\n+|\n+$/g, "")).join("\n\n");
  const again = left.every(({ source }) => source) ? reader.read(text) : undefined;
  const keys = (list: Keyed<T>[]) => list.map(({ key }) => key).join();
  return again?.ok && keys(keyed(again.value)) === keys(left) ? { ...draft, text, made: [] } : draft;
}
