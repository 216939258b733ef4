import { MAX_NAME } from "../../fields";
import { readGearLine } from "../character/gearLine";
import type { Item } from "../character/schema";
import { PENALTY } from "./spelling";
import { isSentence } from "./words";

export { squash } from "./spelling";

/** The items of a list. Commas within brackets or numbers part nothing. */
export const itemsOf = (text: string) =>
  text
    .split(/[;|•·]|(?:(?<!\d),|,(?!\d))(?![^()]{0,60}\))/)
    .map((item) => item.trim())
    .filter((item) => /[^ .()[\]-]/.test(item));

const levelled = (gap: string) =>
  new RegExp(String.raw` ?([\p{L}\p{Co}][^\d:]{0,${MAX_NAME}}?)${gap}(?!\d|[.,]\d|\))\.?`, "guy");
const DASHED = levelled(String.raw`( ?- ?)(\d{1,2})`);
const LOOSE = levelled(
  String.raw`( ?[-:=+ ] ?(?:\+|[Ll]evel )?| ?\((?=\d\d?\)))(\d{1,2})(?:(?<=\(\d\d?)\))?`,
);
const MAX_WORDS = 4;
/** Ships and worlds have levels too. */
const NO_SKILL = /^(?:tl|tech(?: level)?|jump|man(?:eu|oeu)v(?:er|re)|model|type|term|rank|law level)$/i;

/** The skills that open an item, like "Rifle-1 Brawling-2", and what follows them. "Rifle 1" and long names count only in a known list. */
export function leadingLevels(item: string, inList: boolean) {
  const [, penalised, penalty] = (inList && /^([^:]+) \((-(?:1[0-5]|[1-9]))\)$/.exec(item)) || [];
  if (penalised) return { levels: [{ name: penalised, level: Number(penalty) }], rest: "" };
  const matches = [...item.matchAll(inList ? LOOSE : DASHED)];
  const levels = matches.map(([, words = "", gap = "", digits]) => {
    const name = words.trim();
    return { name, level: gap.includes("-") && PENALTY.test(name) ? 0 - Number(digits) : Number(digits) };
  });
  const rest = item.slice(matches.map(([text]) => text).join("").length);
  const isSkill = ({ name }: { name: string }) =>
    name.includes("(") === name.includes(")") &&
    (inList || (name.split(" ").length <= MAX_WORDS && !NO_SKILL.test(name) && !isSentence(name)));
  return /^(?:$| \P{Ll})/u.test(rest) && levels.every(isSkill)
    ? { levels, rest }
    : { levels: [], rest: item };
}

/** Reads an item made wholly of skills. */
export function readLevels(item: string, inList: boolean) {
  const { levels, rest } = leadingLevels(item, inList);
  return rest ? [] : levels;
}

const FINER_THAN_GRAMS = /(?<=\()(?:\d{1,6}\.\d{4,25}|\d(?:\.\d{1,20})?e-\d{1,3})(?= kg(?: each)?\))/;

/** Reads an item of gear as the sheet's own box does. Undefined if it is refused. */
export function readGear(item: string): Item | undefined {
  // The box rounds to the gram, and a stat block must read back exactly.
  const [exact] = FINER_THAN_GRAMS.exec(item) ?? [];
  const gear = readGearLine(item.replace(FINER_THAN_GRAMS, "1"), true);
  return gear.ok ? { ...gear.value, ...(exact && { kg: Number(exact) }) } : undefined;
}
