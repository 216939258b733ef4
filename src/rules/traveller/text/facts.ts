import { MAX_CREDITS, MAX_TERMS } from "../character/schema";
import { MAX_AGE } from "../schema";
import { MAX_RATING } from "../talents";
import { type Characteristics, parseUpp } from "../upp";

export type Numbers = Partial<Record<"age" | "terms" | "credits" | "rating", number>>;

// A sum is not cash in hand if it is owed, paid yearly, or scaled by a word.
const NOT_CASH = String.raw`(?! ?(?:cr|credits)? ?(?:\/ ?(?:y|mo)|(?:[km]|million|thousand|per|a year|a month|yearly|annual|owed)\b|\(?(?:pension|retirement|(?:in )?debt)\b(?! ?:| (?:cr ?)?\d)))`;
const NOT_OWNED = String.raw`(?<!\b(?:pension|debts?|owes|pay|salary|worth|costs?|bounty|reward)(?: of)?[ :]{1,3})`;
const NUMBER = String.raw`(?<![\d.]|\d,)(\d{1,3}(?:[,.'’ ]\d{3}){1,5}|\d{1,15})(?:[.,]00?)?(?!\d|[.,'’]\d| \d{3}\b)${NOT_CASH}`;
const SMALL = String.raw`(?<!\d[.,/⁄])(\d{1,3})(?:\.00?)?(?!\d|[./⁄]\d)`;
const HALF = "(?: 1[/⁄]2|[.,]5)";
const TERMS = String.raw`(?<!\d[.,/⁄])(\d{1,3})(?:${HALF}|\.00?)?(?!\d|[./⁄]\d)`;
const pattern = (source: string) => new RegExp(String.raw`(?<![\p{L}\d]|(?<! )-)${source}(?!\p{L})`, "iu");
const after = (words: string, number: string, unit = "") =>
  pattern(`(?:${words})(?: ?[:=.]? ?| - )${number}${unit}`);

export const HALF_TERM = new RegExp(String.raw`\d\d?${HALF} ?terms?|terms[ :=]{1,3}\d\d?${HALF}`, "i");

const FACTS = [
  ["age", MAX_AGE, after("(?<!(?:apparent|starting) )aged?", SMALL, "(?: (?:years|yrs)(?: old)?)?")],
  ["age", MAX_AGE, pattern(`${SMALL}[ -]?(?:years?[ -]old|yrs(?: old)?|y/?o)`)],
  ["rating", MAX_RATING, after("psi(?:onics?)?(?: rating| strength| str)?|rating|psr", SMALL)],
  [
    "credits",
    MAX_CREDITS,
    after(`${NOT_OWNED}(?:(?:credits|cash)(?: ?[:=]? ?(?:cr|[$£€]))?|cr)`, NUMBER, "(?: ?(?:cr|credits))?"),
  ],
  ["credits", MAX_CREDITS, pattern(`${NOT_OWNED}(?<!-)${NUMBER} ?(?:cr|credits)`)],
  ["terms", MAX_TERMS, after("terms?(?= ?[:=])", TERMS, "(?: terms?)?")],
  ["terms", MAX_TERMS, pattern(`${TERMS}[ -]?terms?(?! ?[:=])`)],
  ["terms", MAX_TERMS, after("terms", TERMS)],
] as const;

/** Takes out each number that is in range and not `known` yet, and leaves a `gap`. */
export function takeNumbers(text: string, known: Numbers, gap = ",") {
  const numbers = { ...known };
  let rest = text;
  if (!/\d/.test(text)) return { numbers, rest };
  for (const [key, max, shape] of FACTS)
    rest = rest.replace(shape, (whole, digits: string) => {
      const value = Number(digits.replace(/\D/g, ""));
      if (key in numbers || value > max) return whole;
      numbers[key] = value;
      return gap;
    });
  return { numbers, rest };
}

const RATING = String.raw`(?: ?- ?(1[0-5]|[\dA-F])(?! ?terms?\b(?! ?:)))?(?![\p{L}\d])`;
const AGE_OR_TERMS_NEXT = String.raw`(?=(?: ?- ?\w\w?)?[ ,;)\]]{1,3}(?:(?:age|terms):? ?\d|\d\d? ?terms?\b))`;
// A word such as "hull" must open its item, so that Bob Hull keeps his UPP.
const NUMBERED =
  "hull|serial|registry|registration|reg|licen[cs]e|account|phone|id|number|debt|uwp|savings|pension|date";
const NOT_A_SERIAL = String.raw`(?=\w{6})(?<!(?:^|[,;:(] ?)(?:${NUMBERED})(?: no| number)?[ .:]{1,3}|^(?:(?:star)?ship|vessel|vehicle) ?:.{0,120})`;
const unlabelled = (digits: string) =>
  String.raw`(?<![\p{L}\d#-]|\b(?:cr|credits|cash) ?[:=.]? ?)(?!cr\d)${digits}(?! ?(?:cr|credits)\b(?! ?:? ?\d))`;

/** UPP patterns, surest first. With no label, age or terms beside it, a UPP must not pass for a word, sum or serial. */
const UPPS = [
  String.raw`\bupp ?[:=-]? ?[[(]?([\dA-Z]{6}|[\dA-Z]{3}[ -][\dA-Z]{3}|\d{3},\d{3}|[\dA-Z](?:[ ,-][\dA-Z]){5})(?:\.00?(?!\d))?`,
  unlabelled(String.raw`(?=[A-Z]{0,5}\d)([\dA-Z]{6})${AGE_OR_TERMS_NEXT}`),
  unlabelled(String.raw`${NOT_A_SERIAL}(?=[A-H]{0,5}\d)([1-9A-H]{6}|(?!\d{6})[\dA-H]{6})`),
  unlabelled(`([A-F]{6})${AGE_OR_TERMS_NEXT}`),
].map((source) => new RegExp(source + RATING, "iu"));

export type FoundUpp = { characteristics: Characteristics; rating?: number; before: string; after: string };

export function findUpp(text: string): FoundUpp | undefined {
  if (!/\w{6}|upp/i.test(text)) return;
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
