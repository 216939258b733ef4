import { MAX_NAME } from "../../fields";
import { accept, type Parsed, parseWhole, reject, tidy } from "../../text";
import { formatKg, parseKg } from "./load";
import { type Item, MAX_COUNT, MAX_CREDITS } from "./schema";

const AMOUNT = String.raw`-?(?:(?:\d+ )?\d+/\d+|[\d.,]*\d)`;
const UNIT = "kgs?|kilo(?:gram)?s?|g|grams?|lbs?|pounds?|t|tonnes?";
const SUM = String.raw`-?[\d.,]*\d`;
/** A part of the line stands clear of words and of other numbers, so that "M16" and "2x4" are not split. */
const part = (source: string) =>
  new RegExp(String.raw`(?<![\p{L}\d./-]|\d,)(?:${source})(?![\p{L}\d/]|[.,]\d)`, "giu");

const NO_UNIT = String.raw`(?! ?(?:${UNIT})\b)`;
const WEIGHT = part(`(${AMOUNT}) ?(${UNIT})(?: (?:each|apiece)| (total|in all))?`);
// In "Tent 3 Cr 150" the price is the later number, and in "150 Cr 3 kg" the earlier.
const PRICE = part(
  String.raw`(?:(?:at|for) )?(?:cr\.? ?(${SUM})${NO_UNIT}|(${SUM}) ?(?:cr|credits?)(?! [\d,]+$))(?: each)?`,
);
const COUNT = part(`[x×*] ?(${SUM})${NO_UNIT}|(${SUM}) ?[x×]`);
/** A bare number counts what follows it: "3 grenades". */
const LEADING_COUNT = /(?<=^[\n ,]*)(\d+|\d{1,3}(?:,\d{3})+) (?=[\s\S]*[\p{L}\t])/gu;
/** Numbers that describe a thing, and so belong to its name: "30 m rope", "Mk 2". */
const DESCRIBES =
  /\b(?:mk|mark|model|type|tl|no)[. ]*\d+\b|[\d.,]*\d[ -]?(?:[mck]?m|ft|m?l|lit(?:re|er)s?|gauge|man|person|days?|rounds?|st|nd|rd|th)\b/giu;
const STRAY_NUMBER = /(?<![\p{L}\d]|\p{L}-)\d[^ )]*|[\d.,]*\d ?(?:kgs?|lbs?)\b/iu;
/** Holds the place of a part that has been read. */
const GAP = "\n";

function weightOf(amount: string, unit: string): Parsed<number> {
  const [, whole = 0, above, below] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(amount) ?? [];
  const decimal = above ? (Number(whole) + Number(above) / Number(below)).toFixed(9) : amount;
  const kg = parseKg(`${decimal} ${unit}`);
  return kg.ok && !kg.value && /[1-9]/.test(amount) ? reject("Too light: the least is 1 g.") : kg;
}

/**
 * Reads a name, a count, the weight of each and a price, in any order. A number that is none of them is asked about,
 * unless it is in double quotes or `numbersInName` is set.
 */
export function readGearLine(text: string, numbersInName = false): Parsed<Item> {
  // Tidying spells ½ out as 1⁄2, which must not join the digit before it.
  const typed = tidy(text.replace(/[¼-¾⅐-⅞]/g, " $&")).replaceAll("⁄", "/");
  if (typed.length > MAX_NAME) return reject(`An item takes at most ${MAX_NAME} characters.`);
  const [quotation = "", quoted = ""] = /(?<!\d)["“]([^"“”]+)["”]/.exec(typed) ?? [];
  let rest = typed.replace(quotation, quoted && "\t");
  const take = (pattern: RegExp) => {
    const found = [...rest.matchAll(pattern)];
    rest = rest.replace(pattern, GAP);
    return found;
  };
  const found = { price: take(PRICE), count: take(COUNT), weight: take(WEIGHT) };
  const described = rest.match(DESCRIBES)?.some((words) => rest.trimStart().startsWith(words));
  if (!described && !found.count.length) found.count = take(LEADING_COUNT);
  for (const [what, [one, another]] of Object.entries(found))
    if (another) return reject(`That has two ${what}s, “${one?.[0]}” and “${another[0]}”. Give one.`);

  const stray = !numbersInName && STRAY_NUMBER.exec(rest.replace(DESCRIBES, ""))?.[0].trim();
  if (stray)
    return reject(
      `What is “${stray}”? Write a weight like 3 kg, a count like x3 or a price like Cr3, or put the name in "quotes".`,
    );
  const name = rest
    .replace(/\((?:[ ,;:@-]*\n)+[ ,;.]*\)/g, GAP)
    .replace(/[ ,;:@-]*\n[\n ,;:.-]*/g, " ")
    .replace("\t", () => quoted)
    .trim();
  if (!name) return reject("Name the item, like Rifle 4 kg.");

  const [[, amount, unit = "", inAll] = []] = found.weight;
  const kg = amount ? weightOf(amount, unit) : accept(0);
  if (!kg.ok) return kg;
  const item: Item = { name, kg: kg.value };
  for (const [key, most] of [
    ["count", MAX_COUNT],
    ["price", MAX_CREDITS],
  ] as const)
    for (const [words, before, after] of found[key]) {
      const number = parseWhole(before ?? after ?? "", 0, most);
      if (!number.ok) return reject(`“${words.trim()}” is no ${key}. ${number.error}`);
      item[key] = number.value;
    }
  if (inAll && item.count === 0) return reject(`None of a thing cannot weigh ${formatKg(item.kg)}.`);
  return accept(inAll ? { ...item, kg: item.kg / (item.count ?? 1) } : item);
}
