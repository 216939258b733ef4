import { accept, type Parsed, reject, tidy } from "../../text";
import { metresOf, RANGES, rangeName } from "../ranges";

const MAX_TEXT = 40;
const MAX_AMOUNT = 1e9;

type Units = [pattern: RegExp, size: number][];

const LENGTHS: Units = [
  [/^(m|met(re|er)s?|)$/, 1],
  [/^(kms?|kilomet(re|er)s?)$/, 1000],
  [/^cm$/, 0.01],
  [/^(ft|feet|foot)$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(mi|miles?)$/, 1609.344],
];

const WEIGHTS: Units = [
  [/^(kgs?|kilo(gram)?s?|)$/, 1],
  [/^(g|grams?)$/, 0.001],
  [/^(lbs?|pounds?)$/, 0.45359237],
  [/^(t|tonnes?)$/, 1000],
];

function parseMeasure(text: string, units: Units, help: string): Parsed<number> {
  if (text.length > MAX_TEXT) return reject(`This takes at most ${MAX_TEXT} characters.`);
  const [, digits = "", unit = ""] = /^([\d.,' ]*\d)\.? ?([a-z]*)\.?$/.exec(tidy(text).toLowerCase()) ?? [];
  // A comma marks thousands where it can, and is a decimal point otherwise.
  const grouped = /^[1-9]\d{0,2}([,' ]\d{3})+(\.\d+)?$/.test(digits);
  const count = Number(grouped ? digits.replace(/[,' ]/g, "") : digits.replace(",", "."));
  const size = units.find(([pattern]) => pattern.test(unit))?.[1];
  if (!digits || !size || Number.isNaN(count)) return reject(help);
  const amount = Number((count * size).toPrecision(12));
  return amount > MAX_AMOUNT ? reject("That is far more than any power can manage.") : accept(amount);
}

/** Reads a distance as metres: `300 m`, `1.5 km`, `touch`, or a band's name. */
export function parseDistance(text: string): Parsed<number> {
  const word = tidy(text.slice(0, MAX_TEXT)).toLowerCase().replace("-", " ").replace("touch", "close");
  const band = RANGES.find((range) => rangeName(range) === word);
  return band
    ? accept(metresOf(band))
    : parseMeasure(text, LENGTHS, "Write a distance like 300 m or 1.5 km.");
}

/** Reads a weight as kilograms. */
export function parseWeight(text: string): Parsed<number> {
  const parsed = parseMeasure(text, WEIGHTS, "Write a weight like 20 kg or 45 lb.");
  return parsed.ok && !parsed.value ? reject("A weight must be more than 0.") : parsed;
}
