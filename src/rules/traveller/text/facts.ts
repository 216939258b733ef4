import { MAX_CREDITS, MAX_TERMS } from "../character/schema";
import { MAX_AGE } from "../schema";
import { MAX_RATING } from "../talents";
import { type Characteristics, parseUpp } from "../upp";

export type Numbers = Partial<Record<"age" | "terms" | "credits" | "rating", number>>;

const NUMBER = String.raw`(?<![\d.]|\d,)(\d{1,3}(?:[,.' ]\d{3}){1,5}|\d{1,15})(?!\d|[.,]\d)`;
const SMALL = String.raw`(\d{1,3})(?!\d|\.\d)`;
const pattern = (source: string) => new RegExp(String.raw`(?<![\p{L}\d-])${source}(?!\p{L})`, "iu");
const after = (words: string, number: string, unit = "") => pattern(`(?:${words}) ?[:=.]? ?${number}${unit}`);

const FACTS = [
  ["age", MAX_AGE, after("aged?", SMALL, "(?: years(?: old)?)?")],
  ["age", MAX_AGE, pattern(`${SMALL} years old`)],
  ["terms", MAX_TERMS, pattern(`${SMALL} ?terms?(?! ?[:=])`)],
  ["terms", MAX_TERMS, after("terms?", SMALL)],
  ["rating", MAX_RATING, after("(?:psi(?:onic)? )?rating|psi|psr", SMALL)],
  ["credits", MAX_CREDITS, after("(?:credits|cash)(?: ?[:=]? ?cr)?|cr", NUMBER, "(?: ?cr)?")],
  ["credits", MAX_CREDITS, pattern(`${NUMBER} ?(?:cr|credits)`)],
] as const;

/** Takes out each number that is in range and not `known` yet. */
export function takeNumbers(text: string, known: Numbers) {
  const numbers = { ...known };
  let rest = text;
  for (const [key, max, shape] of FACTS)
    rest = rest.replace(shape, (whole, digits: string) => {
      const value = Number(digits.replace(/\D/g, ""));
      if (key in numbers || value > max) return whole;
      numbers[key] = value;
      return ",";
    });
  return { numbers, rest };
}

const RATING = String.raw`(?: ?- ?(1[0-5]|[\dA-F]))?(?![\p{L}\d])`;
const AGE_OR_TERMS_NEXT = String.raw`(?=(?: ?- ?\w\w?)?[ ,;)\]]{1,3}(?:(?:age|terms):? ?\d|\d\d? ?terms?\b))`;
// A word such as "hull" must open its item, so that Bob Hull keeps his UPP.
const NUMBERED = "hull|serial|registry|registration|reg|licen[cs]e|account|phone|id|number|debt";
const NOT_A_SERIAL = String.raw`(?=\w{6})(?<!(?:^|[,;:(] ?)(?:${NUMBERED})(?: no| number)?[ .:]{1,3}|^(?:(?:star)?ship|vessel|vehicle) ?:.{0,120})`;
const unlabelled = (digits: string) =>
  String.raw`(?<![\p{L}\d#-]|\b(?:cr|credits|cash) ?[:=.]? ?)(?!cr\d)${digits}(?! ?(?:cr|credits)\b(?! ?:? ?\d))`;

/** UPP patterns, surest first. With no label, age or terms beside it, a UPP must not pass for a word, sum or serial. */
const UPPS = [
  String.raw`\bupp ?[:=]? ?([\dA-Z]{6}|[\dA-Z]{3}[ -][\dA-Z]{3}|[\dA-Z](?:[ ,-][\dA-Z]){5})`,
  unlabelled(String.raw`(?=[A-Z]{0,5}\d)([\dA-Z]{6})${AGE_OR_TERMS_NEXT}`),
  unlabelled(String.raw`${NOT_A_SERIAL}(?=[A-H]{0,5}\d)([1-9A-H]{6}|(?!\d{6})[\dA-H]{6})`),
  unlabelled(`([A-F]{6})${AGE_OR_TERMS_NEXT}`),
].map((source) => new RegExp(source + RATING, "iu"));

export type FoundUpp = { characteristics: Characteristics; rating?: number; before: string; after: string };

export function findUpp(text: string): FoundUpp | undefined {
  for (const shape of UPPS) {
    const match = shape.exec(text);
    if (!match) continue;
    const [whole, digits = "", rating] = match;
    const upp = parseUpp(digits);
    if (upp.ok)
      return {
        characteristics: upp.value,
        rating: rating ? Number.parseInt(rating, rating.length > 1 ? 10 : 16) : undefined,
        before: text.slice(0, match.index),
        after: text.slice(match.index + whole.length),
      };
  }
}
