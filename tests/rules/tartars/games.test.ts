import { expect, test } from "vitest";
import { rollWith } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { enterFall, enterHit, finishListening } from "../../../src/rules/tartars/announced";
import { MAP } from "../../../src/rules/tartars/board";
import { BOTH_SIDES, enemyOf, MEN, manOf, pointsLeft, sideOf } from "../../../src/rules/tartars/counters";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { endTurn, rollTurn } from "../../../src/rules/tartars/turn";
import { sheetOf, viewFor } from "../../../src/rules/tartars/view";
import { declared, lifted, moveAtRandom, randomDeclarations, started } from "./support";

/** What is wrong with a settled game, judged against the one before it. */
function faultIn(game, before) {
  const standing = MEN.map((id) => game.men[id]).filter((man) => !man.dead);
  if (game.onScreen && new Set(standing.map(({ hex }) => hex)).size < standing.length) return "a shared hex";
  if (game.onScreen && game.terrain && standing.some(({ hex }) => MAP.terrain[hex] === "lake"))
    return "in a lake";
  for (const id of MEN) {
    const [man, was] = [game.men[id], before.men[id]];
    if (man.dead !== (pointsLeft(man.vitality) === 0)) return `${id}: death and vitality disagree`;
    if (!man.dead && man.converted !== (pointsLeft(man.resistance) === 0))
      return `${id}: conversion is wrong`;
    if ((was.dead && !man.dead) || (was.converted && !man.converted)) return `${id} came back`;
    if (man.dead && man.converted && !was.converted) return `${id} died and converted at once`;
    if (["vitality", "resistance"].some((name) => pointsLeft(man[name]) > pointsLeft(was[name])))
      return `${id} gained`;
    if (man.stunned && (man.dead || man.converted || !game.shockAndDoubt)) return `${id} cannot be stunned`;
  }
  for (const { actor, target } of game.thisTurn.shots) {
    const [man, foe] = [manOf(before, actor), manOf(before, target)];
    if (man.dead || man.stunned || foe.dead || sideOf(actor) !== game.turn || sideOf(target) === game.turn)
      return `${actor} could not act on ${target}`;
  }
  const hostile = MEN.some((id) => id[0] === "T" && !game.men[id].dead && !game.men[id].converted);
  const others = MEN.some((id) => !game.men[id].dead && (id[0] === "M" || game.men[id].converted));
  if ((game.step === "over") === (hostile && others)) return "the ending is wrong";
}

test("1,000 seeded games stay legal and reach all three endings", { timeout: 120_000 }, () => {
  const endings = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const die = seededDie(seed * 7919);
    const way = ["open", "pass", "open", "pass", "app"][seed % 5];
    const settings = { way, onScreen: seed % 7 === 0, terrain: die() > 3, shockAndDoubt: die() > 3 };
    let game = started(settings, () => null, seed);
    while (game.step !== "over") {
      const before = game;
      if (game.onScreen) for (const moved of moveAtRandom(game, die)) game = moved;
      game = rollWith(rollTurn(declared(game, randomDeclarations(game, die))), die).after;
      const fault = faultIn(game, before) ?? (game.round > 500 && "it never ends");
      if (fault) expect.fail(`Seed ${seed}, round ${game.round}: ${fault}`);
      if (game.step === "over" || game.round === 2) gameSchema.parse(game);
      if (game.step !== "over") game = lifted(endTurn(game).after);
    }
    endings.add(viewFor(game, null).result);
  }
  expect([...endings].sort()).toEqual(["draw", "martyrs", "tartars"]);
});

test("two phones that hear each other's announcements agree with one open game", { timeout: 60_000 }, () => {
  let conversions = 0;
  for (let seed = 0; seed < 40; seed++) {
    const die = seededDie(seed * 104729);
    const options = { terrain: seed % 2 === 0, shockAndDoubt: seed % 3 > 0 };
    let open = started(options, () => null, seed);
    const phones = Object.fromEntries(
      BOTH_SIDES.map((mine) => [
        mine,
        started({ ...options, way: "own", mine }, (id, name) => open.men[id][name].start),
      ]),
    );
    while (open.step !== "over") {
      const [acting, hearing] = [open.turn, enemyOf(open.turn)];
      const declarations = randomDeclarations(open, die);
      const diceSeed = seed * 1000 + open.round * 2 + acting.length;
      const roll = (game) => rollWith(rollTurn(declared(game, declarations)), seededDie(diceSeed)).after;
      open = roll(open);
      phones[acting] = roll(phones[acting]);
      for (const hit of viewFor(phones[acting], acting).thisTurn.shots)
        if (hit.points || hit.beheaded) phones[hearing] = enterHit(phones[hearing], hit).after;
      phones[hearing] = finishListening(phones[hearing]).after;
      for (const { id, fate, vitality } of viewFor(phones[hearing], hearing).thisTurn.falls) {
        if (fate === "beheaded") continue;
        phones[acting] = enterFall(phones[acting], id, fate, vitality).after;
        if (fate === "converted") conversions++;
      }
      if (open.step !== "over") open = endTurn(open).after;
      for (const side of BOTH_SIDES) {
        if (phones[side].step !== "over") phones[side] = endTurn(phones[side]).after;
        const [mine, truth] = [viewFor(phones[side], side), viewFor(open, side)];
        expect(sheetOf(mine, side)).toEqual(sheetOf(truth, side));
        expect(sheetOf(mine, enemyOf(side))).toEqual(
          sheetOf(truth, enemyOf(side)).map((row) => ({ ...row, tracks: [] })),
        );
        expect([mine.result, mine.round, mine.turn]).toEqual([truth.result, truth.round, truth.turn]);
        const stored = sheetOf(mine, enemyOf(side))
          .filter(({ state }) => state !== "converted")
          .flatMap(({ id, role }) => [
            manOf(phones[side], id).vitality,
            role === "tartar" ? manOf(phones[side], id).resistance : {},
          ]);
        expect(stored.flatMap(Object.values).filter((number) => number !== null)).toEqual([]);
      }
    }
  }
  expect(conversions).toBeGreaterThan(10);
});
