import { expect, test } from "vitest";
import { parseSum } from "../../src/rules/campaign/sum";

test.each([
  ["1,000", 1000],
  ["1 000", 1000],
  ["Cr500", 500],
  ["500 credits", 500],
  ["500.00", 500],
  ["20k", 20_000],
  ["cr 1.1K", 1100],
  ["MCr1.25", 1_250_000],
  ["２ MCr", 2_000_000],
])("reads %s as %i", (text, value) => expect(parseSum(text)).toEqual({ ok: true, value }));

test.each(["", "0", "-5", "1.000", "1,5k", "0,500", "12.5", "1e3", "10 20", "kcr5k", "5 each", "9999999m"])(
  "refuses “%s”",
  (text) => expect(parseSum(text).ok).toBe(false),
);
