import { expect, test } from "vitest";
import { aimsOf } from "../../../../src/rules/melee/arena/aim";
import { deedsOf } from "../../../../src/rules/melee/arena/deeds";
import { fieldOf, foesOf, gap } from "../../../../src/rules/melee/arena/field";
import { bodyReach, canMove, moverOf } from "../../../../src/rules/melee/arena/moves";
import { reachOf } from "../../../../src/rules/melee/arena/moving";
import { isBesideFoe } from "../../../../src/rules/melee/arena/positions";
import { withRanksDressed } from "../../../../src/rules/melee/arena/ranks";
import { SCENARIOS, scenarioFight } from "../../../../src/rules/melee/arena/scenarios";
import { pieceIn } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { makeReady, slotsOf } from "../../../../src/rules/melee/carried";
import { addTroops } from "../../../../src/rules/melee/fight/joining";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { addSide, newFight } from "../../../../src/rules/melee/fight/sides";
import { PEOPLE_IDS } from "../../../../src/rules/melee/peoples";
import { seededDie } from "../../../../src/rules/seeded";
import { actOn, randomAct } from "../../../support/arena";
import { breachesOf, faultsOf } from "./invariants";

const PEOPLES = PEOPLE_IDS.filter((id) => id !== "elephant" && id !== "custom");
const TURN_LIMIT = 400;
const pick = (items, die) => items[die(items.length) - 1];

/** The first eight seeds are the scenarios, in each edition. The rest are small, with an elephant or a third side now and then. */
function lineUp(seed, die) {
  const rules = { ...newFight().rules, edition: seed % 2 ? "legacy" : "classic" };
  const scenario = Object.keys(SCENARIOS)[seed >> 1];
  if (scenario) return scenarioFight(scenario, rules);
  const big = seed % 25 === 0;
  let fight = { ...newFight(), rules, arena: { radius: big ? 4 : 1 + die(3) } };
  if (seed % 7 === 0) fight = addSide(fight);
  for (const { id } of fight.sides) {
    const troops =
      big && id === 1
        ? { people: "elephant", count: 1 }
        : { people: pick(PEOPLES, die), count: big ? 4 : die(2) };
    fight = addTroops(fight, id, [troops]).after;
  }
  const fighters = fight.fighters.map((each) =>
    die(3) > 1 ? each : { ...each, figure: makeReady(each.figure, pick(slotsOf(each.figure), die)) },
  );
  return withRanksDressed({ ...fight, fighters });
}

function advance(fight, fighter, die) {
  const { id, figure } = fighter;
  const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
  const foes = foesOf(field, piece);
  const inStep = figure.phalanx && die(2) === 1 ? [...bodyReach(fight, id).values()] : [];
  const ends = inStep.length ? inStep : [...reachOf(field, piece, moverOf(fight, fighter)).values()];
  const away = ends.map(
    ({ at, steps }) => Math.min(...foes.map((foe) => gap({ at, facing: 0 }, foe))) + steps / 100,
  );
  const { at: to } = ends[away.indexOf(Math.min(...away))];
  return [inStep.length ? "moveBody" : "move", { id, to }];
}

/** One act in four is any legal one. The rest go for the foe, so that the fight ends. */
function nextAct(fight, last, die) {
  const stage = stageOf(fight);
  if (last?.[0] === "move" && die(2) === 1) {
    const piece = pieceIn(fight, last[1].id);
    if (piece.reach && !piece.choked && piece.posture === "standing" && !isBesideFoe(fieldOf(fight), piece))
      return ["face", { id: piece.id, extension: die(piece.reach) }];
  }
  if (die(4) === 1) return randomAct(fight, die);
  const mover =
    stage.is === "moving" && fight.fighters.find((each) => each.side === stage.side && canMove(fight, each));
  if (mover) return advance(fight, mover, die);
  if (stage.is !== "acting") return randomAct(fight, die);
  const { id } = stage;
  const aims = aimsOf(fight, id);
  if (aims.length) return ["attack", { id, target: pick(aims, die).target }];
  const useful = deedsOf(fight, id).filter(({ deed }) =>
    ["stand", "ready", "pick-up", "grapple"].includes(deed.is),
  );
  return useful.length ? ["deed", { id, deed: pick(useful, die).deed }] : randomAct(fight, die);
}

/** An act that the rules offered and then refused throws. `seen` gathers the kinds of act that were made. */
function play(seed, seen) {
  const die = seededDie(seed);
  let [fight, act] = [lineUp(seed, die), undefined];
  while (stageOf(fight).is !== "decided") {
    act = nextAct(fight, act, die);
    const { after, verdict } = actOn(fight, ...act, die);
    const faults = [...faultsOf(after), ...breachesOf(fight, act, after)];
    if (after.turn > TURN_LIMIT) faults.push("the fight ends");
    if (act[0] === "openTurn") faults.push(...(fightSchema.safeParse(fight).error?.issues ?? []));
    if (faults.length) expect(faults, `Seed ${seed}, turn ${fight.turn}, ${JSON.stringify(act)}`).toEqual([]);
    seen.add(act[1].deed?.is ?? act[0]).add(verdict);
    fight = after;
  }
  fightSchema.parse(fight);
}

test("500 seeded fights end with no illegal state", { timeout: 240_000 }, () => {
  const seen = new Set();
  for (let seed = 0; seed < 500; seed++) play(seed, seen);
  const rare = [
    "moveBody",
    "push",
    "land",
    "pick-up",
    "disengage",
    "sling",
    "shield",
    "kneel",
    "Breaks free",
    "Tramples through",
    "Inside the pikes",
    "Nowhere to go",
    "Stopped on the way",
  ];
  expect(rare.filter((each) => !seen.has(each))).toEqual([]);
});

test("the checks notice an illegal state, and an illegal move", () => {
  const fight = scenarioFight("duel");
  const [greek, foe] = fight.fighters;
  const withGreek = (changes) => ({ ...fight, fighters: [{ ...greek, ...changes }, foe] });
  expect(faultsOf(withGreek({ spot: foe.spot })).join()).toContain("one figure to a hex");
  expect(faultsOf(withGreek({ spot: { at: [9, 0], facing: 0 } })).join()).toContain("inside the arena");
  const far = withGreek({ spot: { at: [0, 0], facing: 0 }, option: "charge", move: { steps: 3, cost: 3 } });
  expect(breachesOf(fight, ["move", { id: greek.id }], far).join()).toContain("the limit of charge");
});
