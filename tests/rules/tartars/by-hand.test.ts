import { describe, expect, test } from "vitest";
import { scripted } from "../../../src/rules/procedure";
import { enterFall } from "../../../src/rules/tartars/announced";
import { correct } from "../../../src/rules/tartars/correct";
import { withMan } from "../../../src/rules/tartars/counters";
import { declare, whyNotAct } from "../../../src/rules/tartars/declare";
import { whyNotMove } from "../../../src/rules/tartars/move";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { begin, newGame } from "../../../src/rules/tartars/setup";
import { takeOff } from "../../../src/rules/tartars/shortcuts";
import { rollTurn } from "../../../src/rules/tartars/turn";
import { viewFor } from "../../../src/rules/tartars/view";
import { ask, passed, started } from "./support";

describe("points taken off by hand", () => {
  const game = started({ shockAndDoubt: true }, () => 12);

  test.each([
    ["M1", "vitality", 5, 2],
    ["M1", "vitality", 4, 0],
    ["M1", "vitality", 12, 0],
    ["T1", "resistance", 5, 2],
    ["T1", "resistance", 12, 0],
    ["T1", "vitality", 6, 0],
  ])("%s, losing %s %i, sits out %i turns", (id, track, points, turns) => {
    const { after, log } = takeOff(game, id, track, points);
    expect(after.men[id].stunned).toBe(turns);
    expect(log.some((line) => /for two turns/.test(line))).toBe(turns > 0);
  });

  test("shock is announced, and spares a convert, a correction and the basic game", () => {
    const args = { id: "M1", track: "vitality", points: 5 };
    expect(ask(game, "takeOff", args).verdict).toBe("Martyr 1 in shock");
    const converted = correct(game, "T1", "resistance", 0).after;
    expect(takeOff(converted, "C1", "vitality", 6).after.men.T1.stunned).toBe(0);
    expect(correct(game, "M1", "vitality", 2).after.men.M1.stunned).toBe(0);
    expect(ask(started({}), "takeOff", args).after.men.M1.stunned).toBe(0);
  });

  test("doubt drops the man's order", () => {
    const { after } = declare(game, { actor: "T1", target: "M1", range: 3 });
    expect(takeOff(after, "T1", "resistance", 5).after.orders).toEqual([]);
  });

  test("a man whose number is unknown is not killed by a guess", () => {
    const unknown = withMan(game, "M1", { vitality: { start: null, left: null } });
    expect(() => takeOff(unknown, "M1", "vitality", 1)).toThrow("Give the vitality of Martyr 1");
  });

  test("while hits are announced, they count in the tally", () => {
    let listening = started({ way: "own", mine: "martyrs" }, () => 12);
    for (const [id, points] of Object.entries({ M1: 4, M2: 7, M3: 9 }))
      listening = ask(listening, "takeOff", { id, track: "vitality", points }).after;
    const tally = ask(ask(listening, "behead", { id: "M4" }).after, "finishListening");
    expect([tally.verdict, tally.detail]).toEqual(["Martyr 4 beheaded", "M1 −4, M2 −7, M4 beheaded"]);
    expect(["M1", "M2", "M3"].map((id) => tally.after.men[id].vitality.left)).toEqual([8, 5, 3]);
  });
});

describe("a Tartar converted by hand", () => {
  test("first moves and acts in the next round's Martyr turn", () => {
    const { after } = correct(passed(started({ onScreen: true })), "T1", "resistance", 0);
    const bars = (game) => [whyNotMove, whyNotAct].map((why) => why(viewFor(game, null), "C1"));
    expect(bars(after)).toEqual(["Converted this turn", "Converted this turn"]);
    expect(bars(passed(passed(after)))).toEqual([undefined, undefined]);
  });

  test.each([{ way: "open" }, { way: "own", mine: "tartars" }])(
    "has his starting vitality when corrected back, even rounds later, in %o",
    (settings) => {
      const hurt = takeOff(
        started(settings, () => 9),
        "T1",
        "vitality",
        3,
      ).after;
      const converted = gameSchema.parse(correct(hurt, "T1", "resistance", 0).after);
      const later = { ...converted, thisTurn: hurt.thisTurn };
      expect(correct(later, "T1", "resistance", 9).after.men.T1).toEqual({
        ...hurt.men.T1,
        vitality: { start: 9, left: 6 },
        resistance: { start: 9, left: 9 },
      });
    },
  );

  test("keeps the wounds that he took as a convert, and his old number is the Tartars' secret", () => {
    const hurt = takeOff(
      started({}, () => 9),
      "T1",
      "vitality",
      3,
    ).after;
    const convert = takeOff(correct(hurt, "T1", "resistance", 0).after, "C1", "vitality", 2).after;
    expect(correct(convert, "T1", "resistance", 1).after.men.T1.vitality).toEqual({ start: 9, left: 4 });
    expect(JSON.stringify(viewFor({ ...convert, way: "pass" }, "martyrs"))).not.toContain("formerVitality");
  });
});

test("a typed starting number is 2 or more, and is logged for its side alone", () => {
  const game = begin(newGame(), { way: "pass" }).after;
  const type = (points) => ask(game, "setStart", { id: "T2", track: "resistance", points });
  expect(type(11).log).toEqual([{ side: "tartars", text: "Tartar 2 resistance starts at 11." }]);
  expect(() => type(1)).toThrow("“points”");
});

describe("with my side only, the win shows before the turn is ended", () => {
  const lastMan = ["M2", "M3", "M4", "M5"].reduce(
    (game, id) => enterFall(game, id, "killed").after,
    started({ way: "own", mine: "tartars" }),
  );
  const swing = (faces) =>
    scripted(rollTurn(declare(lastMan, { actor: "T1", target: "M1", range: 1 }).after), faces).after;

  test("when the last death is announced, and taking it back resumes the turn", () => {
    const { after, verdict } = ask(swing([4, 4, 3]), "enterFall", { id: "M1", fate: "killed" });
    expect([after.step, verdict]).toEqual(["over", "The Tartars win"]);
    expect(ask(after, "restoreEnemy", { id: "M1" }).after.step).toBe("handover");
  });

  test("when the last man is beheaded", () => {
    expect(viewFor(swing([6, 6]), null).result).toBe("tartars");
  });
});
