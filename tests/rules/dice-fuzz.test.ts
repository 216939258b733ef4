import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRoll, MAX_ADDS, MAX_DICE, parseRoll } from "../../src/rules/dice";

const piece = fc.constantFrom(..."0126dD+-−– \u00a0\n.e２", "die", "dice", "100", "9".repeat(30));
const texts = fc.oneof(
  fc.string({ unit: piece, maxLength: 6 }),
  fc.string({ unit: "binary", size: "medium" }),
);

test("any text is dice within the limits, or gets a clear error", () => {
  const check = (text) => {
    const parsed = parseRoll(text);
    if (!parsed.value)
      return void expect(parsed.error).toMatch(/^(Dice take|Write dice|These dice|Roll from|Add or).*\.$/);
    const { dice, adds } = parsed.value;
    expect(dice >= 1 && dice <= MAX_DICE && Math.abs(adds) <= MAX_ADDS).toBe(true);
    expect(parseRoll(formatRoll(parsed.value)).value).toEqual(parsed.value);
  };
  fc.assert(fc.property(texts, check), { seed: 1978, numRuns: 5000 });
});
