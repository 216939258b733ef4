// What a screen needs to take a value: typed numbers, steps, and a button's questions.
import { clamp } from "../numbers";
import { accept, type Parsed, parseWhole, reject, tidy } from "../text";
import { formatValue } from "./formula/values";
import { optionsOf, rangeOf } from "./inputs";
import { LIMITS } from "./limits";
import { readingOf } from "./reading";
import { own, type Sheet, startOf } from "./sheet";
import type { ShownField } from "./shown";
import { type FieldOf, keyOf, type Scalar } from "./template";

/** A comma before three digits marks thousands, and any other is a decimal point. */
export function parseNumber(
  text: string,
  { field, min = -LIMITS.number, max = LIMITS.number }: ShownField,
): Parsed<number> {
  if (field.type === "track") return parseWhole(text, min, max);
  const typed = tidy(text.replace(/ ?½/, ".5"))
    .replace(/^[+-]?[1-9]\d{0,2}(,\d{3})+(?=\.|$)/, (whole) => whole.replaceAll(",", ""))
    .replace(",", ".");
  if (!/^[+-]?(\d+\.?|\d*\.\d{1,9})$/.test(typed)) return reject("Type a number, such as 3 or 1.5.");
  const value = Number(typed) || 0;
  if (value < min) return reject(`Too low: it is at least ${formatValue(min)}.`);
  return value > max ? reject(`Too high: it is at most ${formatValue(max)}.`) : accept(value);
}

/** One step up or down, kept within the limits. It has `by` if it is a whole step, and is nothing at a limit. */
export function stepped(
  { field, value, min = -LIMITS.number, max = LIMITS.number }: ShownField,
  way: 1 | -1,
) {
  const from = Number(value) || 0;
  const by = way * ((field.type === "number" && field.step) || 1);
  const whole = Number((from + by).toFixed(9));
  const to = clamp(whole, min, max);
  return (to - from) * way > 0 ? { to, by: to === whole ? by : undefined } : undefined;
}

/** The questions that a button asks now. An earlier answer stands as far as it is still allowed. */
export function shownAsks(
  sheet: Sheet,
  { asks = [] }: FieldOf<"button">,
  row: string | undefined,
  earlier: Record<string, Scalar>,
): ShownField[] {
  const reading = readingOf(sheet);
  const locals = new Map<string, Scalar>();
  const frames = [locals, reading.place(row) ?? reading.top];
  return asks.flatMap((field) => {
    const start = startOf(field) ?? "";
    const held = own(earlier, field.id);
    const given = held !== undefined && typeof held === typeof start ? held : start;
    const { value: details, fault } = reading.attempt((): Partial<ShownField> | undefined => {
      if (!reading.holds(field.when, frames)) return;
      if (field.type === "number") {
        const { min, max } = rangeOf(reading, field, frames);
        return { min, max, value: clamp(Number(given), min, max) };
      }
      if (field.type !== "choice") return {};
      const options = optionsOf(reading, field, frames);
      const stands = options.includes(String(given)) || (field.other && held !== undefined);
      return { options, value: stands ? given : (options[0] ?? "") };
    });
    const shown = { field, value: given, fault, secret: false, revealed: false, fixed: false, ...details };
    const asked = details || fault;
    locals.set(keyOf(field.id), asked ? shown.value : start);
    return asked ? shown : [];
  });
}
