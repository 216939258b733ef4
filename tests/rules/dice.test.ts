import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adjust, derive, explain, term } from "../../src/rules/derived";
import { formatRoll, parseRoll } from "../../src/rules/dice";
import { chanceOf, formatChance, meanOf, outcomes } from "../../src/rules/odds";
import { advance, fairDie, replay, rollWith, scripted } from "../../src/rules/procedure";
import { Refusal } from "../../src/rules/report";
import { seededDie } from "../../src/rules/seeded";
import { parseWhole, unsigned } from "../../src/rules/text";

function* shot() {
  if ((yield { dice: 2, why: "To hit" }) < 8) return 0;
  return yield { dice: 1, why: "Damage" };
}

describe("notation", () => {
  test("whatever is written reads back", () => {
    const roll = fc.record({
      dice: fc.integer({ min: 1, max: 100 }),
      adds: fc.integer({ min: -999, max: 999 }),
    });
    fc.assert(
      fc.property(roll, (each) => void expect(parseRoll(formatRoll(each)).value).toEqual(each)),
      { seed: 1 },
    );
  });

  test.each(["２ｄ－１", "\ufeff2d\u00a0–\u00a01\r\n", "2 D6 -1", "2 DICE — 1"])("%j is 2d−1", (text) => {
    expect(parseRoll(text).value).toEqual({ dice: 2, adds: -1 });
  });

  test.each([
    ["1d20", /six sides/],
    ["101d", /1 to 100/],
    ["7", /like 2d/],
    ["1".repeat(1e6), /at most 100 characters/],
  ])("refusal %# names its cause", (text, cause) => expect(parseRoll(text).error).toMatch(cause));
});

describe("whole numbers", () => {
  test.each([
    [" 12 ", 12],
    ["１２", 12],
    ["−3", -3],
    ["+4", 4],
    ["1,200", 1200],
    ["1\u202f200", 1200],
    ["12.0", 12],
    ["-0", 0],
  ])("%j is %i", (text, value) => expect(parseWhole(text, -5, 5000).value).toBe(value));

  test.each(["", "1o", "1.5", "1,5", "1.000", "1e2", "0x10", "5001"])("%j is refused", (text) => {
    expect(parseWhole(text, -5, 5000).error).toMatch(/from −5 to 5,000/);
  });

  test("thousands are marked, and decimals left alone", () => {
    expect([-1234567, 0.0001, 1234.5678].map(unsigned)).toEqual(["−1,234,567", "0.0001", "1,234.5678"]);
  });
});

test("a derived value is the sum of the terms that it shows", () => {
  const dx = adjust(derive(term("DX", 12), term("bronze", -4), false, term("shield", 0)), term("phalanx", 1));
  expect(dx.value).toBe(9);
  expect(explain(dx)).toBe("DX 12, bronze −4, phalanx +1");
});

describe("drivers", () => {
  test("app dice have no modulo bias", () => {
    let byte = 0;
    const die = fairDie(() => byte++ % 256);
    const counts = [0, 0, 0, 0, 0, 0];
    for (let roll = 0; roll < 252 * 3; roll++) counts[die() - 1]++;
    expect(counts).toEqual(Array(6).fill(126));
  });

  test("table dice are asked for one throw at a time", () => {
    expect(advance(shot(), [])).toEqual({ done: false, request: { dice: 2, why: "To hit" } });
    expect(advance(shot(), [9]).request.why).toBe("Damage");
    expect(advance(shot(), [9, 4])).toEqual({ done: true, result: 4 });
    expect(() => advance(shot(), [13])).toThrow("2d cannot make 13");
  });

  test("scripted dice must all be used", () => {
    expect(scripted(shot(), [4, 4, 5])).toBe(5);
    expect(() => scripted(shot(), [4, 4])).toThrow("wants more");
    expect(() => scripted(shot(), [1, 1, 5])).toThrow("used 2 of the 3");
  });

  test("a replay refuses dice thrown for something else", () => {
    expect(replay(shot(), [{ dice: 2, why: "To hit", total: 3 }])).toBe(0);
    expect(() => replay(shot(), [{ dice: 3, why: "To hit", total: 3 }])).toThrow(Refusal);
    expect(() => replay(shot(), [{ dice: 2, why: "To hit", total: 9 }])).toThrow(Refusal);
  });

  test("exact odds agree with arithmetic and with seeded play", () => {
    const all = outcomes(shot);
    expect(chanceOf(all, () => true)).toBeCloseTo(1, 12);
    expect(chanceOf(all, (damage) => damage > 0)).toBeCloseTo(15 / 36, 12);
    const die = seededDie(7);
    const played = Array.from({ length: 40_000 }, () => rollWith(shot(), die));
    expect(played.reduce((sum, each) => sum + each) / played.length).toBeCloseTo(meanOf(all, Number), 1);
  });

  test("exact odds refuse a rule that can loop", () => {
    function* untilSix() {
      while ((yield { dice: 1, why: "Six" }) < 6);
    }
    expect(() => outcomes(untilSix)).toThrow("too long");
  });
});

test("a chance is never rounded to certainty", () => {
  const chances = [0, 0.0001, 1 / 216, 0.093, 215 / 216, 0.9999, 1 - 1e-15];
  expect(chances.map(formatChance)).toEqual(["0%", "<0.1%", "0.5%", "9%", "99.5%", ">99.9%", "100%"]);
});
