import { expect, test } from "vitest";
import { perform, prepare } from "../../../src/rules/action";
import { drive } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { actions } from "../../../src/rules/tartars/actions";
import { announceable } from "../../../src/rules/tartars/announced";
import { MEN, withMan } from "../../../src/rules/tartars/counters";
import { movesFor } from "../../../src/rules/tartars/move";
import { configure, newGame } from "../../../src/rules/tartars/setup";
import { appToPlay, playedElsewhere } from "../../../src/rules/tartars/steps";
import { holder, living, viewFor } from "../../../src/rules/tartars/view";
import { turnOf } from "../../../src/rules/tartars/words";
import { pick, randomDeclarations, started } from "./support";

function played(game, name, args, die) {
  const dice = [];
  drive(prepare(actions, game, OWNER, name, args).start(), (asked) => {
    const faces = Array.from({ length: asked.dice }, die);
    dice.push({ ...asked, faces, total: faces.reduce((a, b) => a + b) });
    return dice.at(-1).total;
  });
  return perform(actions, game, OWNER, { name, args, dice });
}

const headline = ({ verdict, detail, dice }) => ({ verdict, detail, dice });

/** What an onlooker knows. An open game hides nothing, but its headlines leave the numbers out too. */
function known(game) {
  const view = viewFor({ ...game, way: "pass", step: "move" }, null);
  return JSON.stringify([view, game.step]);
}

/** The same position with other numbers on both sheets. */
const renumbered = (game) =>
  MEN.reduce((each, id) => {
    const other = ({ start, left }) => ({ start: start && (start % 11) + 2, left: left && (left % 12) + 1 });
    const { vitality, resistance } = game.men[id];
    return withMan(each, id, { vitality: other(vitality), resistance: other(resistance) });
  }, game);

function nextActs(game, die, seed) {
  const view = viewFor(game, null);
  const mine = living(view, holder(game));
  if (game.curtain) return [["takePhone", {}]];
  if (game.step === "choose") return [seed % 2 ? ["beginSetup", {}] : ["start", { seed, inSight: false }]];
  if (game.step === "setup")
    return [
      ["rollNumbers", {}],
      ["finishSetup", { seed }],
    ];
  if (appToPlay(game)) return [["playAppTurn", {}]];
  if (game.step === "handover") return [["endTurn", {}]];
  if (game.step === "listen") {
    const hit = { target: pick(mine, die).id, action: announceable(view).at(-1), points: die() };
    return [
      ["enterHit", hit],
      ["finishListening", {}],
    ];
  }
  if (playedElsewhere(game)) return [["finishMoving", {}]];
  const [{ id }] = mine;
  const [to] = movesFor(view, id).keys();
  const aims = game.onScreen
    ? [...(to === undefined ? [] : [["move", { id, to }]]), ["moveForMe", {}]]
    : randomDeclarations(game, die).map((each) => ["declare", each]);
  return [["correct", { id, track: "vitality", left: die() }], ...aims, ["rollTurn", {}]];
}

test.each([
  ["pass", true],
  ["pass", false],
  ["app", true],
  ["own", true],
  ["own", false],
  ["open", false],
])("as %s (on screen: %s), every act has a headline, and no secret number sways it", (way, onScreen) => {
  let compared = 0;
  for (const seed of [1, 2, 3, 4]) {
    const die = seededDie(seed);
    const mine = seed > 2 ? "martyrs" : "tartars";
    let game = configure(newGame(), { way, onScreen, mine, shockAndDoubt: true });
    while (game.step !== "over" && game.round < 5)
      for (const [name, args] of nextActs(game, die, seed)) {
        const throws = die() * 36 + die() * 6 + die();
        const settingUp = turnOf(game) === "Setting up";
        const made = played(game, name, args, seededDie(throws));
        // In set-up the twin throws other dice as well, and the app's sheet comes from another seed.
        const twin = played(
          renumbered(game),
          name,
          "seed" in args ? { ...args, seed: seed + 99 } : args,
          seededDie(settingUp ? throws + 1 : throws),
        );
        game = made.after;
        if (name === "takePhone") continue;
        expect(made.verdict, name).toMatch(/^.{3,26}$/);
        expect(made.detail, name).toMatch(/^.{3,48}$/);
        if (settingUp) expect([made.dice, known(twin.after)]).toEqual([[], known(game)]);
        if (known(twin.after) !== known(game)) continue;
        expect(headline(twin), name).toEqual(headline(made));
        compared++;
      }
  }
  expect(compared).toBeGreaterThan(40);
});

test("a turn's headline leads with the throw that felled a man, faces and all", () => {
  let game = started({ way: "pass" }, (id) => (id === "M2" ? 2 : 9));
  for (const [actor, target] of [
    ["T1", "M1"],
    ["T2", "M2"],
    ["T3", "M3"],
  ])
    game = played(game, "declare", { actor, target, range: 12 }).after;
  const roll = (...faces) => played(game, "rollTurn", {}, () => faces.shift());
  const made = roll(6, 6, 6, 5, 4, 2, 1, 1);
  expect([made.verdict, made.detail, made.dice[0].faces]).toEqual(["Martyr 2 dies", "M1 −6, M2 −2", [5, 4]]);
  expect(made.dice).toHaveLength(5);
  expect(turnOf(made.after)).toBe("Round 1, Tartar turn");
  const missed = roll(1, 1, 2, 2, 5, 3);
  expect([missed.verdict, missed.detail, missed.dice[0].total]).toEqual([
    "No hits",
    "T3 needed 9, rolled 8",
    8,
  ]);
});
