import { capitalise } from "../../text";
import { isCharacteristic, isList, labelOfKey } from "./labels";
import { MARKUP, noteLine, readLine, type TextLine } from "./lines";
import { LINE_END } from "./spelling";

/** A cell under its column's heading, or a JSON value under its key. */
export type Pair = [key: string, text: string];

const FIRST_NAME = /^(?:first|given)[ _]?name$/i;
const LAST_NAME = /^(?:last|family|sur)[ _]?name$/i;

const plainName = (name: string) => name.replace(MARKUP, "").replace(/\s+/g, " ").trim();

export const namesSomeone = (key: string) => labelOfKey(key) === "name" || FIRST_NAME.test(key.trim());
export function givesStats(key: string) {
  const label = labelOfKey(key);
  return label === "upp" || label === "stats" || isCharacteristic(label);
}

/** A spreadsheet's row or a JSON object, as labelled lines. What is under an unknown key is never read. */
export function linesOfRecord(pairs: Pair[]): TextLine[] {
  const surname = pairs.some(([key]) => namesSomeone(key))
    ? pairs.find(([key]) => LAST_NAME.test(key.trim()))
    : undefined;
  return pairs.flatMap((pair) => {
    const [key, text] = [pair[0].trim(), pair[1].trim()];
    const label = namesSomeone(key) ? "name" : labelOfKey(key);
    if (pair === surname) return [];
    if (label === "name")
      return readLine(`Name: ${JSON.stringify(plainName(`${text} ${surname?.[1] ?? ""}`))}`);
    if (!text) return [];
    const parts = text.split(LINE_END);
    if (!label || label === "notes" || label === "history")
      return noteLine((!key || /^notes?$/i.test(key) ? "" : `${key}: `) + parts.join("\n"));
    // A spreadsheet marks a UPP as text with a leading apostrophe.
    return readLine(
      `${capitalise(label)}: ${parts.join(isList(label) ? ", " : " ").replace(/^'(?=\w+$)/, "")}`,
    );
  });
}
