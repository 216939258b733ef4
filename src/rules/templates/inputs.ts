// What a field that holds its own value may be given.
import { clamp } from "../numbers";
import { Refusal } from "../report";
import { listOf } from "../text";
import { describeValue, formatValue, same } from "./formula/values";
import { LIMITS } from "./limits";
import { nameOf, tableNamed } from "./names";
import { type Frames, type Reading, suits } from "./reading";
import { type FieldOf, type Input, keyOf, type Scalar } from "./template";

export function rangeOf(reading: Reading, field: FieldOf<"number" | "track">, frames: Frames) {
  if (field.type === "track") return { min: 0, max: reading.pips(field, frames) };
  return {
    min: reading.number(field.min ?? -LIMITS.number, frames),
    max: reading.number(field.max ?? LIMITS.number, frames),
  };
}

export function optionsOf(
  reading: Reading,
  { options = [], table, where }: FieldOf<"choice">,
  frames: Frames,
) {
  if (table === undefined) return options;
  const head = keyOf(tableNamed(reading.names, nameOf(table)).columns[0] ?? "");
  const listed = reading
    .framesIn(nameOf(table), frames)
    .filter((row) => reading.holds(where, [row, ...frames], true, frames))
    .map((row) => formatValue(row instanceof Map ? (row.get(head) ?? "") : ""));
  return [...new Set([...options, ...listed])];
}

/** The value as the field stores it. A number out of range is refused, or with `clamps` brought into it. */
export function accepted(
  reading: Reading,
  field: Input,
  frames: Frames,
  value: Scalar,
  clamps = false,
): Scalar {
  if (!suits(field, value))
    throw new Refusal(`${field.label} is a ${field.type}, and cannot hold ${describeValue(value)}.`);
  if (field.type === "number" || field.type === "track") {
    // A faulty limit is shown at the field, and must not lock its value away.
    const { min = -LIMITS.number, max = LIMITS.number } =
      reading.attempt(() => rangeOf(reading, field, frames)).value ?? {};
    const amount = field.type === "track" ? Math.floor(Number(value)) : Number(value);
    if (clamps || (amount >= min && amount <= max)) return clamp(amount, min, max);
    throw new Refusal(
      `${field.label} is at ${amount < min ? `least ${formatValue(min)}` : `most ${formatValue(max)}`}.`,
    );
  }
  if (field.type !== "choice" || value === "") return value;
  const options = optionsOf(reading, field, frames);
  const option = options.find((each) => same(each, value)) ?? (field.other ? value : undefined);
  if (option === undefined) throw new Refusal(`${field.label} is one of ${listOf(options)}, not “${value}”.`);
  return option;
}
