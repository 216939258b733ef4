import fc from "fast-check";
import { expect, test } from "vitest";
import { scripted } from "../../../src/rules/procedure";
import { newPsion } from "../../../src/rules/traveller/schema";
import {
  CHARACTERISTICS,
  formatUpp,
  MAX_DIGIT,
  parseUpp,
  rollCharacteristics,
} from "../../../src/rules/traveller/upp";

const scores = (values) => Object.fromEntries(CHARACTERISTICS.map((id, at) => [id, values[at]]));

test("ten is A, and I and O are skipped", () => {
  expect(formatUpp(scores([9, 10, 17, 18, 22, 23]))).toBe("9AHJNP");
});

test("every UPP reads back as it was written", () => {
  const six = fc.array(fc.nat(MAX_DIGIT), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(six, (values) => {
      expect(parseUpp(formatUpp(scores(values))).value).toEqual(scores(values));
    }),
    { seed: 1977 },
  );
});

test.each(["687b9c", " 687 B9C\n", "UPP: 687B9C", "upp 687B9C", "6–8–7–B–9–C", "６８７Ｂ９Ｃ"])(
  "%j is 687B9C",
  (text) => {
    expect(parseUpp(text).value).toEqual(scores([6, 8, 7, 11, 9, 12]));
  },
);

test.each([
  ["", "This has 0"],
  ["687B9", "This has 5"],
  ["6871097", "This has 7"],
  ["687O9C", "no “O”"],
  ["687?9C", "no “?”"],
  ["7".repeat(101), "too long"],
])("%j is refused", (text, cause) => {
  expect(parseUpp(text).error).toContain(cause);
});

test("characteristics are 2d each, in the UPP's order", () => {
  const { log } = scripted(rollCharacteristics(newPsion()), [1, 1, 2, 3, 3, 4, 5, 5, 5, 6, 6, 6]);
  expect(log).toEqual([
    "UPP 257ABC: rolled Strength 2, Dexterity 5, Endurance 7, Intelligence 10, Education 11, Social Standing 12.",
  ]);
});
