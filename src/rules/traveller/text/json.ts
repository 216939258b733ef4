import { accept, type Parsed, reject } from "../../text";
import { isCharacteristic, isList, labelOfKey } from "./labels";
import { givesStats, linesOfRecord, namesSomeone, type Pair } from "./record";
import type { Block } from "./split";

const MAX_DEPTH = 8;
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Any value in words, for the notes. */
function wordsOf(value: unknown, depth = 0): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (depth > MAX_DEPTH) return "…";
  const parts = Object.entries(value).map(
    ([key, each]) => (Array.isArray(value) ? "" : `${key}: `) + wordsOf(each, depth + 1),
  );
  return parts.join(depth ? ", " : "; ");
}

const DETAILS: [key: RegExp, write: (text: string) => string][] = [
  [/^(?:level|value|rank)$/i, (text) => (text.startsWith("-") ? ` (${text})` : `-${text}`)],
  [/^(?:count|qty|quantity)$/i, (text) => ` x${text}`],
  [/^(?:kg|weight|mass)$/i, (text) => ` (${text}${/\d$/.test(text) ? " kg" : ""})`],
  [/^(?:price|cost)$/i, (text) => ` at Cr${text.replace(/^cr ?/i, "")}`],
];
const nameText = (name: unknown) =>
  /[\d,;:|"]/.test(wordsOf(name)) ? JSON.stringify(wordsOf(name)) : wordsOf(name);

/** A list of names, of pairs or of objects, or an object of names and numbers. Details with no field become notes. */
function listPairs(key: string, list: object): Pair[] {
  const number = labelOfKey(key) === "gear" ? "count" : "level";
  const notes: Pair[] = [];
  const items = Object.entries(list).map(([name, each]: [string, unknown]) => {
    const item = !Array.isArray(list)
      ? {
          name,
          ...(isObject(each)
            ? each
            : { [typeof each === "number" || number === "level" ? number : "is"]: each }),
        }
      : Array.isArray(each)
        ? { name: each[0], [number]: each[1] }
        : each;
    if (!isObject(item)) return wordsOf(item);
    const [nameKey = "", title] =
      Object.entries(item).find(([field]) => /^(?:name|skill|item|talent)$/i.test(field)) ?? [];
    const details = Object.entries(item).flatMap(([field, value]) => {
      if (field === nameKey) return [];
      const write = nameKey && DETAILS.find(([shape]) => shape.test(field))?.[1];
      if (!write) notes.push([`${wordsOf(title).slice(0, 120) || key}, ${field}`, wordsOf(value)]);
      return write ? write(wordsOf(value)) : [];
    });
    return nameText(title) + details.join("");
  });
  return [[key, items.join(", ")], ...notes];
}

function pairsOf(object: Record<string, unknown>, nested = false): Pair[] {
  return Object.entries(object).flatMap(([key, value]): Pair[] => {
    const label = labelOfKey(key);
    if (typeof value !== "object" || value === null) return [[key, wordsOf(value)]];
    if (isObject(value) && !nested && (label === "stats" || label === "upp")) return pairsOf(value, true);
    if (isObject(value) && !nested && /^psionics$/i.test(key))
      return Object.entries(value).flatMap(([name, each]): Pair[] =>
        /^(?:strength|rating|psr)$/i.test(name)
          ? [["rating", wordsOf(each)]]
          : labelOfKey(name) === "talents"
            ? pairsOf({ talents: each }, true)
            : listPairs(key, { [name]: each }),
      );
    if (isList(label)) return listPairs(key, value);
    if (isObject(value) && isCharacteristic(label)) return [[key, wordsOf(value.value ?? value.score)]];
    if (Array.isArray(value) && givesStats(key)) return [[key, value.map((each) => wordsOf(each)).join(" ")]];
    return [[label && label !== "notes" && label !== "history" ? `${key} details` : key, wordsOf(value)]];
  });
}

/** The characters in a value, however they are wrapped. One in an object of characters may go by its key. */
function blocksOf(value: unknown, key = "", depth = 0): Block[] {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  const keys = isObject(value) ? Object.keys(value) : [];
  const named = keys.some(namesSomeone);
  if (!keys.some(givesStats)) {
    const inner = Object.entries(value).flatMap(([name, each]) =>
      blocksOf(each, isObject(value) ? name : "", depth + 1),
    );
    const holds = inner.some(({ lines }) => lines.some(({ raw }) => givesStats(raw.split(":")[0] ?? "")));
    if (holds || !named) return inner;
  }
  const pairs = isObject(value) ? pairsOf(value) : [];
  return [{ lines: linesOfRecord(named || !/^\p{Lu}/u.test(key) ? pairs : [["name", key], ...pairs]) }];
}

/** The characters in JSON text, or undefined if the text is not JSON. */
export function splitJson(text: string): Parsed<Block[]> | undefined {
  const json = text
    .trim()
    .replace(/^```\w*|```$/g, "")
    .trim();
  if (!/^(?:\[\s*)?\{\s*["'“}]/.test(json)) return;
  try {
    // Objects that follow one another are read as a list.
    return accept(blocksOf(JSON.parse(`[${json.replace(/\}[ \r]*\n(?=\{)/g, "},")}]`)));
  } catch {
    return reject(
      "That looks like JSON, but is cut short or has a stray comma or quotation mark. Copy all of it again.",
    );
  }
}
