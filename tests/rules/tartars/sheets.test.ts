import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drive, rollWith } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import {
  BOTH_SIDES,
  findCounter,
  living,
  pointsLeft,
  sheetOf,
  trackOf,
} from "../../../src/rules/tartars/counters";
import { exampleGame } from "../../../src/rules/tartars/example";
import { behead, takeOff } from "../../../src/rules/tartars/harm";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { correct, filled, newGame, rollAfresh, rollBlanks } from "../../../src/rules/tartars/setup";
import { resultOf, standing } from "../../../src/rules/tartars/victory";

const points = (game, id, name = "vitality") => pointsLeft(trackOf(findCounter(game, id), name));
const without = (game, ids) => ids.split(" ").reduce((each, id) => behead(each, id).after, game);

describe("setting up", () => {
  test("each of the 15 numbers is its own throw of two dice", () => {
    const asked = [];
    const { after, log } = drive(
      rollBlanks(newGame(), BOTH_SIDES),
      (request) => 2 + ((asked.push(request) - 1) % 11),
    );
    expect(asked.map(({ dice }) => dice)).toEqual(Array(15).fill(2));
    expect([points(after, "T2"), points(after, "T2", "resistance")]).toEqual([4, 5]);
    expect(log).toEqual([
      { side: "tartars", text: "Tartars rolled: T1 2/3, T2 4/5, T3 6/7, T4 8/9, T5 10/11." },
      { side: "martyrs", text: "Martyrs rolled: M1 12, M2 2, M3 3, M4 4, M5 5." },
    ]);
  });

  test("rolling one side keeps typed numbers and leaves the other side unknown", () => {
    const typed = correct(newGame(), "T1", "vitality", "start", 11);
    const { after, log } = drive(rollBlanks(typed, ["tartars"]), () => 7);
    expect(points(after, "T1")).toBe(11);
    expect(log[0].text).toContain("T1 resistance 7, T2 7/7");
    expect([["tartars"], ["martyrs"], BOTH_SIDES].map((sides) => filled(after, sides))).toEqual([
      "all",
      "none",
      "some",
    ]);
  });

  test("rerolling the Tartars takes back their converts and spares the Martyrs", () => {
    const { after } = drive(rollAfresh(exampleGame(), ["tartars"]), () => 7);
    expect(standing(after)).toBe("5 Tartars against 4 Martyrs");
    expect(after.martyrs).toEqual(exampleGame().martyrs);
  });

  test("the schema wants exactly five a side, with at most 12 points", () => {
    const game = exampleGame();
    const { M5, ...four } = game.martyrs;
    const valid = (each) => gameSchema.safeParse(each).success;
    expect([game, newGame()].map(valid)).toEqual([true, true]);
    expect(valid({ ...game, martyrs: four })).toBe(false);
    expect(valid({ ...game, martyrs: { ...game.martyrs, M6: M5 } })).toBe(false);
    expect(valid(correct(game, "M1", "vitality", "left", 13))).toBe(false);
  });
});

describe("taking points off", () => {
  test("the loss is public and the remainder is for his side", () => {
    const { after, log } = takeOff(exampleGame(), "M1", "vitality", 3);
    expect(points(after, "M1")).toBe(4);
    expect(log).toEqual(["Martyr 1 loses 3 vitality.", { side: "martyrs", text: "He has 4 left." }]);
  });

  test("vitality stops at 0, which is death", () => {
    const { after, log } = takeOff(exampleGame(), "M5", "vitality", 6);
    expect([points(after, "M5"), findCounter(after, "M5").state]).toEqual([0, "killed"]);
    expect(log).toEqual(["Martyr 5 loses 6 vitality and dies."]);
  });

  test("a convert keeps his number and his wounds", () => {
    const { after } = takeOff(exampleGame(), "T3", "resistance", 5);
    expect(findCounter(after, "T3").state).toBe("converted");
    expect(
      sheetOf(after, "martyrs")
        .map(({ id }) => id)
        .join(" "),
    ).toBe("M1 M2 M3 M4 M5 C2 C3");
    expect(points(after, "C3")).toBe(5);
    expect(points(takeOff(after, "C3", "vitality", 2).after, "C3")).toBe(3);
  });

  test.each([
    ["T5", "resistance", 1, "Tartar 5 is already dead."],
    ["T2", "vitality", 1, "Tartar 2 is a convert now"],
    ["C2", "resistance", 1, "Convert 2 has no resistance."],
    ["M1", "resistance", 1, "Martyr 1 has no resistance."],
    ["C1", "vitality", 1, "C1 is on neither sheet."],
    ["T1", "vitality", -2, "1 or more"],
  ])("%s cannot lose %s (%i)", (id, name, amount, why) => {
    expect(() => takeOff(exampleGame(), id, name, amount)).toThrow(why);
  });

  test("an unknown number loses no points, but its owner can lose his head", () => {
    expect(() => takeOff(newGame(), "M1", "vitality", 2)).toThrow("Roll or type");
    expect(findCounter(without(newGame(), "M1"), "M1").state).toBe("beheaded");
  });

  test("a correction reverses a conversion or a beheading", () => {
    const back = correct(exampleGame(), "T2", "resistance", "left", 1);
    expect([findCounter(back, "C2"), points(back, "T2")]).toEqual([undefined, 6]);
    const revived = correct(back, "M3", "vitality", "left", 2);
    expect(findCounter(revived, "M3").state).toBe("living");
    expect(findCounter(takeOff(revived, "M3", "vitality", 2).after, "M3").state).toBe("killed");
  });
});

describe("victory", () => {
  test.each([
    ["M1 M2 M4 M5", "playing", "3 Tartars against 1 convert"],
    ["M1 M2 M4 M5 C2", "tartars", "The Tartars win"],
    ["T1 T3 T4", "martyrs", "The Martyrs win"],
    ["M1 M2 M4 M5 T1 T3 T4", "draw", "The game is a draw"],
  ])("without %s: %s", (ids, result, line) => {
    const game = without(exampleGame(), ids);
    expect([resultOf(game), standing(game)]).toEqual([result, line]);
  });

  test("any run of hits keeps the record valid, and the last one announces the end", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const die = seededDie(seed);
        let { after: game, log } = rollWith(rollBlanks(newGame(), BOTH_SIDES), die);
        while (resultOf(game) === "playing") {
          const all = ["tartar", "martyr", "convert"].flatMap((role) => living(game, role));
          const { id, tracks } = all[(die() * 6 + die()) % all.length];
          ({ after: game, log } = takeOff(game, id, tracks[die() % tracks.length].name, die()));
          expect(gameSchema.parse(game)).toEqual(game);
        }
        expect(log.at(-1)).toBe(`${standing(game)}.`);
      }),
      { seed: 1978, numRuns: 30 },
    );
  });
});
