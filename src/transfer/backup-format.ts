export const APP = "muster";
/** Format 2 has the layout of 1. Its records have more fields, which a reader of 1 would take for damage. */
export const FORMAT = 2;
export const MAX_MB = 200;
export const MAX_BYTES = MAX_MB * 1e6;
export const MAX_DEPTH = 32;
/** A record's line sits inside the file's object and one of its lists. */
export const MAX_LINE_DEPTH = MAX_DEPTH - 2;

/** The lines that frame the records. The first line ends with `OPEN`. */
export const START = `{"app":"${APP}","format":`;
export const OPEN = '"records":[';
export const MIDDLE = '],"hidden":[';
export const END = "]}";

/**
 * How many brackets JSON text leaves open, or Infinity as soon as it nests deeper than `limit`.
 * For a text in pieces, `place` carries the count from one to the next.
 */
export function openBrackets(text: string, limit: number, place = { depth: 0, quoted: false, at: 0 }) {
  let { depth, quoted, at } = place;
  for (; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') quoted = !quoted;
    // No string spans lines, so a lost quote misleads no further.
    else if (letter === "\n") quoted = false;
    else if (quoted) at += letter === "\\" ? 1 : 0;
    else if (letter === "]" || letter === "}") depth--;
    else if ((letter === "[" || letter === "{") && ++depth > limit) return Infinity;
  }
  Object.assign(place, { depth, quoted, at: at - text.length });
  return depth;
}
