import { describe, expect, test } from "vitest";
import { explain } from "../../../src/rules/derived";
import { scripted } from "../../../src/rules/procedure";
import { enterFall, enterHit, finishListening } from "../../../src/rules/tartars/announced";
import { hexNamed, MAP } from "../../../src/rules/tartars/board";
import { correct, correctStun, restoreEnemy } from "../../../src/rules/tartars/correct";
import { withMan } from "../../../src/rules/tartars/counters";
import { actorsFor, declare, quote, whyNotAct, withdraw } from "../../../src/rules/tartars/declare";
import { exampleGame } from "../../../src/rules/tartars/example";
import { moveCounter, movesFor } from "../../../src/rules/tartars/move";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { begin, finishSetup, newGame, rollBlanks, setStart } from "../../../src/rules/tartars/setup";
import { aim } from "../../../src/rules/tartars/shot";
import { endTurn, playTurn, rollTurn } from "../../../src/rules/tartars/turn";
import { findCounter, viewFor } from "../../../src/rules/tartars/view";
import { started } from "./support";

const row = (game, id) => findCounter(viewFor(game, game.mine), id);
const played = (game, declarations, faces) => scripted(playTurn(game, { moves: [], declarations }), faces);
const skipped = (game) => endTurn(played(game, [], []).after).after;
const arrow = { actor: "T1", target: "M1", range: 3 };

test("a new game and the example are valid records", () => {
  for (const game of [newGame(), exampleGame()]) expect(gameSchema.parse(game)).toEqual(game);
  expect(exampleGame().lastTurn.shots.length).toBeGreaterThan(0);
});

test("set-up keeps typed numbers, rolls the rest, and names a number that 2d cannot make", () => {
  const typed = setStart(begin(newGame(), { way: "own", mine: "martyrs" }).after, "M2", "vitality", 1);
  const { after } = scripted(rollBlanks(typed), [1, 2, 3, 4, 5, 6, 6, 6]);
  expect(["M1", "M2", "M3", "T1"].map((id) => after.men[id].vitality.start)).toEqual([3, 1, 7, null]);
  expect(() => finishSetup(after, 0)).toThrow("vitality of Martyr 2");
});

describe("declaring", () => {
  test("the number needed has its terms, and the odds are exact", () => {
    expect(explain(aim("bow", { range: 7, from: "hill", to: "woods" }, true).needed)).toBe(
      "At 7 hexes 8, from a hill −2, woods +2",
    );
    const sword = aim("sword", { range: 1 }, false);
    expect(sword.beheads).toBeCloseTo(3 / 36);
    expect(sword.stuns).toBeCloseTo(18 / 36 / 2);
    expect(sword.meanPoints).toBeCloseTo((18 / 36) * 4.5);
  });

  test.each([
    [{ range: undefined }, "Give the range"],
    [{ range: 0 }, "whole number"],
    [{ range: 16 }, "Out of range"],
    [{ target: "T2" }, "same side"],
    [{ target: "C2" }, "Not converted"],
    [{ actor: "M2" }, "side's turn"],
    [{ action: "preach" }, "Only Martyrs"],
    [{ forded: true }, "Forded"],
  ])("%o is refused with its reason", (change, why) => {
    expect(() => declare(started({ terrain: true }), { ...arrow, ...change })).toThrow(why);
  });

  test("the sword comes first at range 1, and an order can be withdrawn only before the roll", () => {
    const { after } = declare(started({}), { ...arrow, range: 1 });
    expect(after.orders[0].action).toBe("sword");
    expect(withdraw(after, "T1").orders).toEqual([]);
    const rolled = scripted(rollTurn(after), [1, 1]);
    expect(rolled.log).toEqual(["Tartar 1 swings at Martyr 1: needs 7, rolls 2, no effect."]);
    expect(() => withdraw(rolled.after, "T1")).toThrow("has been rolled");
    expect(() => scripted(rollTurn(rolled.after), [])).toThrow("has been rolled");
  });
});

describe("on screen", () => {
  const game = started({ onScreen: true, terrain: true });
  const view = viewFor(game, null);

  test("a counter moves once a turn, within its reach", () => {
    const [first, second] = movesFor(view, "T1").keys();
    const { after } = moveCounter(game, "T1", first);
    expect(row(after, "T1")).toMatchObject({ hex: first, movedFrom: MAP.starts.tartars[0] });
    expect(() => moveCounter(after, "T1", second)).toThrow("Has moved");
    expect(() => moveCounter(game, "T1", MAP.starts.tartars[1])).toThrow("Out of reach");
    expect(row(skipped(skipped(after)), "T1").movedFrom).toBeNull();
  });

  test("the board gives the range and the ground, whatever is claimed", () => {
    expect(actorsFor(view)[0].why).toBe("No one in range");
    const close = withMan(withMan(game, "T1", { hex: hexNamed(MAP, "0101") }), "M1", {
      hex: hexNamed(MAP, "0301"),
    });
    expect(quote(viewFor(close, null), { ...arrow, range: 9 }).order.range).toBe(2);
    const bogged = withMan(game, "T1", { hex: MAP.terrain.indexOf("marsh") });
    expect(whyNotAct(viewFor(bogged, null), "T1")).toBe("In a marsh");
  });
});

test("a new shock restarts the count, and conversion ends doubt", () => {
  const shoot = (game) => endTurn(played(game, [arrow], [6, 6, 5]).after).after;
  const once = skipped(shoot(started({ shockAndDoubt: true }, () => 12)));
  expect([row(once, "M1").stunned, row(shoot(once), "M1").stunned]).toEqual([1, 2]);
  const sermon = { actor: "M1", target: "T1", range: 1 };
  const { after } = played(skipped(started({ shockAndDoubt: true }, () => 5)), [sermon], [6, 6, 5]);
  expect(row(after, "C1")).toMatchObject({ state: "living", stunned: 0 });
});

describe("my side only", () => {
  const listening = skipped(started({ way: "own", mine: "tartars" }, () => 4));

  test("falls wait for the end of the enemy's turn, and a convert's vitality leaves the record", () => {
    const hit = enterHit(listening, { target: "T2", action: "preach", points: 6 }).after;
    expect(row(hit, "T2").state).toBe("living");
    const { after, log } = finishListening(hit);
    expect(log).toEqual([
      "Tartar 2 is converted.",
      { side: "tartars", text: "Tartar 2 is handed over with vitality 4." },
    ]);
    expect(after.men.T2.vitality).toEqual({ start: null, left: null });
    expect(correct(after, "T2", "resistance", 3).after.men.T2.vitality.start).toBe(4);
  });

  test.each([
    [{ points: 7 }, "1 to 6"],
    [{ target: "M1" }, "not on your sheet"],
    [{ action: "bow" }, "can use a bow"],
    [{ beheaded: true }, "Only a sword"],
  ])("a hit with %o is refused", (change, why) => {
    expect(() => enterHit(listening, { target: "T1", action: "preach", points: 3, ...change })).toThrow(why);
  });

  test("an announced conversion needs its vitality, and can be taken back", () => {
    const game = started({ way: "own", mine: "martyrs" });
    expect(() => enterFall(game, "T1", "converted")).toThrow("vitality handed over");
    const { after } = enterFall(game, "T1", "converted", 9);
    expect(row(after, "C1").tracks[0].track.start).toBe(9);
    expect(restoreEnemy(after, "T1").after).toEqual(game);
  });
});

describe("corrections", () => {
  test("log the numbers for their side alone, and void the orders of the fallen", () => {
    const { after, log } = correct(declare(started({}), arrow).after, "T1", "vitality", 0);
    expect(log.slice(1)).toEqual([{ side: "tartars", text: "It was 7 and is now 0." }, "Tartar 1 dies."]);
    expect(after.orders).toEqual([]);
    expect(() => correct(after, "T2", "vitality", 13)).toThrow("0 to 12");
  });

  test("can undo a conversion, lift a doubt, and reopen a finished game", () => {
    const converted = correct(started({ shockAndDoubt: true }), "T1", "resistance", 0).after;
    expect(row(correct(converted, "T1", "resistance", 2).after, "C1")).toBeUndefined();
    expect(row(correctStun(correctStun(converted, "T2", 2).after, "T2", 0).after, "T2").stunned).toBe(0);
    const over = ["T2", "T3", "T4", "T5"].reduce(
      (game, id) => correct(game, id, "vitality", 0).after,
      converted,
    );
    expect([over.step, correct(over, "T5", "vitality", 3).after.step]).toEqual(["over", "move"]);
  });
});
