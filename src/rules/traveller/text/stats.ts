import {
  CHARACTERISTICS,
  type Characteristics,
  characteristicName,
  DIGITS,
  MAX_DIGIT,
  parseUpp,
} from "../upp";
import { findUpp } from "./facts";
import { labelOf, spellingsOf } from "./labels";
import type { Field } from "./lines";
import { isName } from "./words";

/** Characteristics in a field, as a UPP or by name, with the text on either side. */
export type Stats = {
  form: "upp" | "named";
  values: Partial<Characteristics>;
  rating?: number;
  before: string;
  after: string;
  /** Why they cannot be read. */
  problem?: string;
};

const NAMED = new RegExp(
  String.raw`(?<![\p{L}\d]|psi |psionic )(${spellingsOf(...CHARACTERISTICS)})\.? ?[:=]? ?(\d{1,3}|[A-H])(?:\.00?)?(?![\p{L}\d]|[./]\d)(?: ?[([](?:(?:dm ?)?[+-]?\d|[A-H]|1\d)[)\]]| [+-]\d\b)?`,
  "giu",
);
const ENOUGH_IN_PROSE = 3;

function findNamed(text: string): Stats | undefined {
  const values: Stats["values"] = {};
  let problem: string | undefined;
  const start = text.search(NAMED);
  if (start < 0) return;
  const after = text.slice(start).replace(NAMED, (whole, name: string, digits: string) => {
    const id = CHARACTERISTICS.find((each) => each === labelOf(name));
    if (!id || id in values) return whole;
    const value = /\d/.test(digits) ? Number(digits) : DIGITS.indexOf(digits.toUpperCase());
    if (value > MAX_DIGIT) problem = `${characteristicName(id)} is ${value}, and the most is ${MAX_DIGIT}.`;
    values[id] = value;
    return ",";
  });
  const alone = !start && (/^\w+:/.test(text) || !/[\p{L}\d]/u.test(after));
  if (alone || Object.keys(values).length >= ENOUGH_IN_PROSE)
    return { form: "named", values, before: text.slice(0, start), after, problem };
}

const IN_NUMBERS = /^(?:UPP: )?(\d\d?(?:[ ,/-]{1,2}\d\d?){5})$/;
const LABELLED = /\bupp(?: ?[:=] ?| (?=[A-Z]{0,6}\d))([^\s,;)]{0,20})/i;
/** Nearly a UPP: it has letters among its numerals, or an age, terms or skills after it. A world's profile is not one. */
const MISTYPED =
  /(?<=[ (,])(?!cr|[A-EX]\w{6}-)(?=(?:[A-Z]{0,4}\d){2})(?:[\dA-Z]{4,8}(?=(?:-\w\w?)?[ ,;)]{1,3}(?:age:? ?\d|\d\d? terms?|[A-Z]{3,20}-\d))|(?=\d{0,5}[A-Z]\w{0,4}\d)[\dA-IO]{5,7}\b)/i;

function findMistyped(text: string): Stats | undefined {
  const labelled = LABELLED.exec(text);
  const match = labelled ?? MISTYPED.exec(text);
  if (!match) return;
  const before = text.slice(0, match.index);
  if (!labelled && !isName(before.replace(/[ (,]{1,3}$/, "")) && !/ age:? ?\d/i.test(text)) return;
  const digits = match[1] ?? match[0];
  const upp = parseUpp(digits);
  const after = text.slice(match.index + match[0].length);
  if (!upp.ok)
    return {
      form: "upp",
      values: {},
      before,
      after,
      problem: digits ? `“${digits}” is no UPP. ${upp.error}` : "The UPP is empty.",
    };
}

export function statsOf({ label, text }: Field): Stats | undefined {
  if (label && label !== "name" && label !== "career" && label !== "rank") return;
  if (!/\d|upp|\b[A-H]\b/i.test(text)) return;
  const upp = findUpp(text);
  if (upp) return { ...upp, form: "upp", values: upp.characteristics };
  if (label) return;
  const numbers = IN_NUMBERS.exec(text)?.[1]?.split(/\D+/);
  const named = findNamed(numbers ? CHARACTERISTICS.map((id, at) => `${id} ${numbers[at]}`).join(" ") : text);
  return named ?? findMistyped(text);
}
