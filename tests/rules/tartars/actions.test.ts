import { describe, expect, test } from "vitest";
import { perform, prepare } from "../../../src/rules/action";
import { drive, throwDice } from "../../../src/rules/procedure";
import { OWNER, READER, WATCHER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { actions } from "../../../src/rules/tartars/actions";
import { BOTH_SIDES, enemyOf } from "../../../src/rules/tartars/counters";
import { movesFor } from "../../../src/rules/tartars/move";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { configure, newGame } from "../../../src/rules/tartars/setup";
import { appToPlay } from "../../../src/rules/tartars/steps";
import { holder, living, sheetOf, view } from "../../../src/rules/tartars/view";
import { randomDeclarations, seatOf, started } from "./support";

const NOT_YOURS = "not yours to do";
const json = (value) => JSON.parse(JSON.stringify(value));

/** A record that changes only by JSON requests. Each is first tried from the seats that must be refused. */
function table(start, seed = 1) {
  const die = seededDie(seed);
  const host = { game: start, requests: [] };
  host.send = (seat, name, args = {}) => {
    const dice = [];
    drive(prepare(actions, host.game, seat, name, json(args)).start(), (asked) => {
      dice.push({ ...asked, total: throwDice(asked.dice, die) });
      return dice.at(-1).total;
    });
    const request = json({ name, args, dice });
    const others = (seat.plays?.map(enemyOf) ?? []).map((side) => seatOf(side));
    for (const other of [WATCHER, READER, ...others])
      expect(() => perform(actions, host.game, other, request), name).toThrow(NOT_YOURS);
    host.game = gameSchema.parse(perform(actions, host.game, seat, request).after);
    host.requests.push([seat, request]);
  };
  return host;
}

const chosen = (settings) => configure(newGame(), settings);

function setUp(host, seed) {
  host.send(OWNER, "beginSetup");
  while (host.game.step === "setup") {
    const { way, curtain } = host.game;
    const seat = seatOf(holder(host.game));
    if (curtain) host.send(seat, "takePhone");
    for (const side of way === "open" ? BOTH_SIDES : seat.plays) {
      host.send(seatOf(side), "setStart", {
        id: side === "tartars" ? "T1" : "M1",
        track: "vitality",
        points: 9,
      });
      host.send(seatOf(side), "rollNumbers", { side });
    }
    host.send(way === "open" || way === "app" ? OWNER : seat, "finishSetup", { seed });
  }
}

function takeStep(host, die) {
  const { game } = host;
  const seat = seatOf(holder(game));
  if (game.curtain) return host.send(seat, "takePhone");
  if (appToPlay(game)) return host.send(seat, "playAppTurn");
  if (game.step === "handover") return host.send(seat, "endTurn");
  if (game.onScreen) host.send(seat, "moveForMe");
  else for (const each of randomDeclarations(game, die)) host.send(seat, "declare", each);
  host.send(seat, "rollTurn");
}

describe("whole games through JSON requests", () => {
  test.each([
    { way: "pass", onScreen: true },
    { way: "pass", onScreen: false, terrain: true, shockAndDoubt: true },
    { way: "open", onScreen: false },
    { way: "app", mine: "tartars", shockAndDoubt: true },
    { way: "app", mine: "martyrs", terrain: true },
  ])("%o reaches an ending, and its requests replay to the same record", { timeout: 60_000 }, (settings) => {
    for (const seed of [1, 2]) {
      const host = table(chosen(settings), seed);
      const die = seededDie(-seed);
      setUp(host, seed);
      while (host.game.step !== "over" && host.game.round < 100) takeStep(host, die);
      expect(view(host.game, WATCHER).result).not.toBe("playing");
      const replayed = host.requests.reduce(
        (game, [seat, request]) => perform(actions, game, seat, request).after,
        chosen(settings),
      );
      expect(replayed).toEqual(host.game);
    }
  });

  test("two phones in “my side only” reach the same ending by announcements", () => {
    const die = seededDie(3);
    const phones = {};
    for (const [seed, mine] of BOTH_SIDES.entries()) {
      phones[mine] = table(chosen({ way: "own", mine, onScreen: false }), seed);
      setUp(phones[mine], seed);
    }
    const send = (side, ...request) => phones[side].send(seatOf(side), ...request);
    const seen = (side) => view(phones[side].game, seatOf(side));
    while (seen("tartars").step !== "over" && seen("tartars").round < 100) {
      const acting = seen("tartars").turn;
      const hearing = enemyOf(acting);
      send(acting, "declareAgain", { declarations: randomDeclarations(phones[acting].game, die) });
      send(acting, "rollTurn");
      for (const { target, action, points, beheaded } of seen(acting).thisTurn.shots)
        if (points || beheaded) send(hearing, "enterHit", { target, action, points, beheaded });
      send(hearing, "finishListening");
      for (const { id, fate, vitality } of seen(hearing).thisTurn.falls)
        if (fate !== "beheaded") send(acting, "enterFall", { id, fate, vitality: vitality ?? undefined });
      for (const side of BOTH_SIDES) if (seen(side).step !== "over") send(side, "endTurn");
    }
    expect(seen("tartars").result).not.toBe("playing");
    expect(seen("martyrs").result).toBe(seen("tartars").result);
  });
});

const [tartars, martyrs] = BOTH_SIDES.map((side) => seatOf(side));
const ask = (game, seat, name, args = {}) => perform(actions, game, seat, { name, args, dice: [] });

test("a player moves, aims, takes it back and corrects, and no one else can", () => {
  const host = table(started({ onScreen: true, shockAndDoubt: true }));
  const [to] = movesFor(view(host.game, tartars), "T1").keys();
  host.send(tartars, "move", { id: "T1", to });
  host.send(tartars, "finishMoving");
  host.send(tartars, "withdraw", { actor: "T1" });
  host.send(tartars, "backToMoving");
  host.send(tartars, "correct", { id: "T1", track: "vitality", left: 3 });
  host.send(tartars, "takeOff", { id: "T2", track: "resistance", points: 2 });
  host.send(tartars, "correctStun", { id: "T3", turns: 1 });
  host.send(tartars, "behead", { id: "T4" });
  expect(host.game).toMatchObject({
    step: "move",
    men: {
      T1: { hex: to, vitality: { left: 3 } },
      T2: { resistance: { left: 5 } },
      T3: { stunned: 1 },
      T4: { dead: true, beheaded: true },
    },
  });
});

test("an announced death is taken back by the player who entered it", () => {
  const host = table(started({ way: "own" }));
  host.send(tartars, "enterFall", { id: "M1", fate: "killed" });
  expect(living(view(host.game, tartars), "martyrs")).toHaveLength(4);
  host.send(tartars, "restoreEnemy", { id: "M1" });
  expect(living(view(host.game, tartars), "martyrs")).toHaveLength(5);
});

describe("refusals", () => {
  const open = started({ onScreen: true, shockAndDoubt: true });
  const settingUp = (settings) => ask(chosen(settings), OWNER, "beginSetup").after;
  const appsTurn = started({ way: "app", mine: "martyrs" });
  const vitality = (id, more) => ({ id, track: "vitality", ...more });

  test.each([
    ["start the game", newGame(), tartars, "start", { seed: 1, inSight: false }],
    ["correct an enemy", open, tartars, "correct", vitality("M1", { left: 0 })],
    ["put an enemy in shock", open, tartars, "correctStun", { id: "M1", turns: 2 }],
    ["correct out of turn", open, martyrs, "correct", vitality("M1", { left: 9 })],
    [
      "type an enemy's number",
      settingUp({ way: "open" }),
      tartars,
      "setStart",
      vitality("M1", { points: 2 }),
    ],
    ["roll both sheets", settingUp({ way: "open" }), tartars, "rollNumbers", {}],
    ["pick the seed of the app's sheet", settingUp({ way: "app" }), tartars, "finishSetup", { seed: 1 }],
    ["choose for the app", appsTurn, martyrs, "finishMoving", {}],
    ["take the app's side", appsTurn, tartars, "finishMoving", {}],
  ])("a player may not %s", (_what, game, seat, name, args) => {
    expect(() => ask(game, seat, name, args)).toThrow(NOT_YOURS);
  });

  test("a player cannot move or aim an enemy's counter in her own turn", () => {
    const to = open.men.M1.hex - 1;
    expect(() => ask(open, tartars, "move", { id: "M1", to })).toThrow("Not his side's turn");
    expect(() => ask(open, tartars, "declare", { actor: "M1", target: "T1" })).toThrow("Not his side's turn");
  });

  test.each([
    ["move", { id: "T9", to: 3 }, "“id”"],
    ["move", { id: "T1", to: "3" }, "“to”"],
    ["move", { id: "T1", to: 9999 }, "Out of reach"],
    ["declare", { actor: "T1", target: "M1", range: 1.5 }, "“range”"],
    ["correct", vitality("T1", { left: 13 }), "0 to 12"],
    ["takeOff", vitality("T1", { points: -3 }), "“points”"],
    ["setStart", vitality("C1", { points: 2 }), "“id”"],
    ["setStart", vitality("T1", { points: 13 }), "“points”"],
    ["endTurn", {}, "Not now"],
  ])("%s with %o", (name, args, why) => {
    expect(() => ask(open, OWNER, name, args)).toThrow(why);
  });

  test.each(Object.keys(actions))("%s takes no stray arguments", (name) => {
    for (const args of [null, [], { stray: 1 }])
      expect(() => ask(open, OWNER, name, args)).toThrow("cannot use");
  });

  test("the app does not move for a board that it cannot see", () => {
    expect(() => ask(started({}), OWNER, "moveForMe")).toThrow("board on the table");
  });
});

test("real dice roll no secret sheet until its player has the phone", () => {
  const { after } = ask(chosen({ way: "pass" }), OWNER, "start", { seed: 1, inSight: true });
  expect(after).toMatchObject({ step: "setup", turn: "tartars", curtain: true });
  expect(sheetOf(view(after, tartars), "tartars")[0].tracks[0].track.start).toBeNull();
});
