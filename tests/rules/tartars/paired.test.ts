import { describe, expect, test } from "vitest";
import { prepare } from "../../../src/rules/action";
import { rollWith } from "../../../src/rules/procedure";
import { Refusal } from "../../../src/rules/report";
import { OWNER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { actions } from "../../../src/rules/tartars/actions";
import { MEN, rowIds, sideOf, tracksOf } from "../../../src/rules/tartars/counters";
import { announced, hear, missesMyTurn, otherSide, pairUp } from "../../../src/rules/tartars/hearing";
import { movesFor } from "../../../src/rules/tartars/move";
import { movedMen } from "../../../src/rules/tartars/moveAgain";
import { hasGo } from "../../../src/rules/tartars/paired";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { newGame } from "../../../src/rules/tartars/setup";
import { living, viewFor } from "../../../src/rules/tartars/view";
import { passed, pick, randomDeclarations, started } from "./support";

const act = (game, name, args = {}, die = seededDie(1)) =>
  rollWith(prepare(actions, game, OWNER, name, args).start(), die);
const letterOf = (game) => JSON.parse(JSON.stringify(announced(game)));
const ready = (game, die) => act(act(game, "rollNumbers", {}, die).after, "finishSetup", { seed: 0 }).after;

function twoPhones(settings = {}, die = seededDie(1)) {
  const first = pairUp({ ...newGame(), terrain: true, shockAndDoubt: true, ...settings }).after;
  return [first, otherSide(first)].map((game) => ready(game, die));
}

function board(game) {
  const { counters, round, turn, result, thisTurn } = viewFor(game, null);
  return { counters, round, turn, result, shots: thisTurn.shots };
}

/** Plays until the go passes, with some changes of mind and corrections. */
function playGo(start, die, each) {
  let game = start;
  const attempt = (name, args = {}) => {
    try {
      game = act(game, name, args, die).after;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    game = each(game);
  };
  function correctOne() {
    const id = pick(
      rowIds(game).filter((row) => sideOf(row) === game.mine),
      die,
    );
    const track = pick(tracksOf(id), die);
    attempt(
      ...pick(
        [
          ["correct", { id, track, left: die() - 1 }],
          ["correct", { id, track, left: 0 }],
          ["takeOff", { id, track, points: die() }],
          ["correctStun", { id, turns: die() % 3 }],
          ["behead", { id }],
        ],
        die,
      ),
    );
  }
  if (die() === 1) correctOne();
  if (game.step === "handover") attempt("endTurn");
  if (game.onScreen && game.step === "move") {
    const { id } = pick(living(viewFor(game, null), game.mine), die);
    attempt("move", { id, to: pick([...movesFor(viewFor(game, null), id).keys()], die) });
    for (const man of die() > 1 ? movedMen(viewFor(game, null)) : [])
      attempt("moveAgain", { id, to: man.movedFrom });
    attempt("moveForMe");
  } else if (game.step === "move") attempt("declareAgain", { declarations: randomDeclarations(game, die) });
  if (die() < 3) correctOne();
  attempt("rollTurn");
  return game;
}

describe("whole games between two phones", () => {
  test.each(Array.from({ length: 16 }, (_, seed) => seed))(
    "the boards agree and the numbers stay home, seed %i",
    (seed) => {
      const die = seededDie(seed);
      const phones = twoPhones({ onScreen: seed % 4 === 0, mine: seed % 3 ? "tartars" : "martyrs" }, die);
      function send(from) {
        const letter = letterOf(phones[from]);
        // Nothing in a letter depends on a sheet's numbers, and only a convert takes one with him.
        const blank = otherSide(phones[from]).men.T1.vitality;
        const men = Object.fromEntries(
          MEN.map((id) => [id, { ...phones[from].men[id], vitality: blank, resistance: blank }]),
        );
        expect(letterOf({ ...phones[from], men })).toEqual(letter);
        for (const news of letter.unheard)
          expect("vitality" in news && news.state !== "converted").toBe(false);
        phones[1 - from] = gameSchema.parse(hear(phones[1 - from], letter)?.after ?? phones[1 - from]);
        expect(hear(phones[1 - from], letter)).toBeUndefined();
      }
      for (let goes = 0; goes < 300 && phones[0].step !== "over"; goes++) {
        expect(phones.filter(hasGo)).toHaveLength(1);
        const up = phones.findIndex(hasGo);
        phones[up] = playGo(phones[up], die, (game) => {
          phones[up] = game;
          if (die() === 1) send(up);
          return game;
        });
        send(up);
        // By codes, who fell goes back only with the next turn.
        const answered = hear(phones[up], letterOf(phones[1 - up]))?.after ?? phones[up];
        expect(board(answered)).toEqual(board(phones[1 - up]));
        if (seed % 2 || answered.step === "over") phones[up] = answered;
        for (const game of phones)
          for (const { id, tracks, side } of viewFor({ ...game, way: "open" }, null).counters)
            if (side !== game.mine)
              for (const { track } of tracks) expect([id, track]).toEqual([id, { start: null, left: null }]);
      }
      expect(phones.map(({ step }) => step)).toEqual(["over", "over"]);
    },
  );
});

test("what is announced is final, and the side that waits cannot change the board", () => {
  const [tartars, martyrs] = twoPhones();
  expect(act(tartars, "moveForMe").final).toBe(true);
  expect(act(tartars, "finishMoving").final).toBeFalsy();
  const rolled = act(tartars, "rollTurn");
  expect([rolled.final, hear(martyrs, letterOf(rolled.after)).final]).toEqual([true, true]);
  expect(() => act(rolled.after, "endTurn")).toThrow("Wait for your go");
  expect(() => act(martyrs, "finishMoving")).toThrow("Wait for your go");
  expect(() => act(martyrs, "behead", { id: "M1" })).toThrow("Wait for your go");
  expect(() => act(tartars, "enterFall", { id: "M1", fate: "killed" })).toThrow("on the other phone");
  expect(act(martyrs, "correct", { id: "M1", track: "vitality", left: 1 }).after.pair.said).toBe(0);
});

test("a turn cannot be played past, and a code from the side that missed it shows so", () => {
  const [tartars, martyrs] = twoPhones();
  const rolled = act(tartars, "rollTurn").after;
  expect([rolled, martyrs].filter(hasGo)).toEqual([]);
  expect(missesMyTurn(rolled, letterOf(martyrs))).toBe(true);
  const heard = hear(martyrs, letterOf(rolled)).after;
  expect(missesMyTurn(rolled, letterOf(heard))).toBe(false);
  expect(missesMyTurn(act(heard, "endTurn").after, letterOf(rolled))).toBe(false);
});

test("a missed, unreadable or illegal announcement is refused", () => {
  const [tartars, martyrs] = twoPhones();
  const letter = letterOf(act(tartars, "moveForMe").after);
  const saying = (news) => () => hear(martyrs, { ...letter, said: 1, unheard: [news] });
  expect(() => hear(martyrs, { ...letter, unheard: letter.unheard.slice(1) })).toThrow("A turn was missed");
  expect(() => hear(martyrs, { ...letter, board: 1 })).toThrow("boards differ");
  expect(() => hear(otherSide(tartars), letter)).toThrow("Finish your set-up");
  expect(saying({ act: "fly" })).toThrow("cannot be read");
  expect(saying({ act: "move", id: "M1", to: 5 })).toThrow("Not his side's turn");
  expect(saying({ act: "man", id: "M1", state: "killed", stunned: 0 })).toThrow("not theirs");
  expect(saying({ act: "roll", orders: [], totals: [7] })).toThrow("does not fit");
});

test("only a game that has not begun, and keeps one sheet, is paired", () => {
  expect(pairUp(started({ way: "own", mine: "martyrs" })).after).toMatchObject({
    step: "move",
    pair: { said: 0 },
  });
  expect(pairUp(twoPhones()[0])).toBeUndefined();
  for (const way of ["pass", "open", "app"]) expect(() => pairUp(started({ way }))).toThrow("both sides");
  expect(() => pairUp(passed(started({ way: "own" })))).toThrow("under way");
});

test("an unpaired game goes back to entering the other side's turn", () => {
  const { after } = act(twoPhones({ onScreen: false })[1], "unpair");
  expect([after.step, after.pair]).toEqual(["listen", undefined]);
});
