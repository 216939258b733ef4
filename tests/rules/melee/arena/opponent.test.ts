import { describe, expect, it } from "vitest";
import { fieldOf } from "../../../../src/rules/melee/arena/field";
import { distance } from "../../../../src/rules/melee/arena/hexes";
import { nextAct } from "../../../../src/rules/melee/arena/opponent/next";
import { appStep, appToPlay } from "../../../../src/rules/melee/arena/opponent/step";
import { inTheWay, zoneAround } from "../../../../src/rules/melee/arena/positions";
import { SCENARIOS, scenarioFight } from "../../../../src/rules/melee/arena/scenarios";
import { onMap, pieceIn } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { amend, fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { addPasted } from "../../../../src/rules/melee/fight/joining";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { newFight } from "../../../../src/rules/melee/fight/sides";
import { newFigure } from "../../../../src/rules/melee/kit";
import { PEOPLE_IDS } from "../../../../src/rules/melee/peoples";
import { rollWith } from "../../../../src/rules/procedure";
import { seededDie } from "../../../../src/rules/seeded";
import { app, mirrored, playFight, random } from "../../../bench/melee-play";
import { actOn, randomAct } from "../../../support/arena";
import { spotOf } from "./support";

const { rules } = newFight();
const holding = (id, ...others) => ({ weapons: [{ id, ready: true, broken: false }, ...others] });
const man = (people, at, facing, figure = {}, fighter = {}) => ({
  figure: { ...newFigure(people, rules), ...figure },
  spot: { at, facing },
  ...fighter,
});
const swordsman = (at, facing, fighter = {}) =>
  man("peltast", at, facing, { st: 12, dx: 12, ...holding("shortsword") }, fighter);
const archer = (at, facing) => man("scythian", at, facing);

/** The app's men are 10, 11…, and its foes 20, 21…. `first` is the side that moves first. */
function position(own, foes, first = 2) {
  const enlist = (men, side) =>
    men.map((each, at) => ({ id: side * 10 + at, side, revealed: true, tie: [], began: each.spot, ...each }));
  return onMap({
    ...newFight(),
    arena: { radius: 8 },
    turn: 1,
    nextId: 30,
    fighters: [...enlist(own, 1), ...enlist(foes, 2)],
    initiative: { ranking: [first, 3 - first], places: [0, 1], moved: [] },
  });
}

/** Plays the app's move, while its foes keep their hexes. */
function moved(start) {
  const die = seededDie(1);
  let fight = start;
  while (stageOf(fight).is === "moving")
    fight = actOn(fight, ...(nextAct(fight, 1) ?? ["endMove", { side: 2 }]), die).after;
  return fight;
}

/** What the app's first man to act does once all have moved. */
function actOf(start) {
  let fight = moved(start);
  while (stageOf(fight).is === "acting" && !nextAct(fight, 1))
    fight = actOn(fight, "wait", { id: stageOf(fight).id }).after;
  return nextAct(fight, 1);
}

describe("the app's figures", () => {
  const file = [3, 4, 5].flatMap((r) => [0, 1].map((q) => man("hoplite", [q, r], 0)));

  it("advance in their ranks, with each rank's pikes out to the front", () => {
    const after = moved(position(file, [swordsman([0, -7], 3)]));
    expect(spotOf(after, 10).at[1]).toBeLessThan(3);
    expect(after.fighters.slice(0, 6).map(({ figure }) => [figure.rank, figure.extension])).toEqual(
      [1, 1, 2, 2, 3, 3].map((rank) => [rank, rank - 1]),
    );
  });

  it("keep their hexes to meet a charge, alone or in phalanx", () => {
    for (const pikes of [file.slice(0, 1), file]) {
      const after = moved(position(pikes, [swordsman([0, -1], 3)], 1));
      expect(after.fighters.slice(0, pikes.length).map(({ spot }) => spot)).toEqual(
        pikes.map(({ spot }) => spot),
      );
    }
  });

  it("strike at a pike's length when the foe has moved", () => {
    const start = position(file.slice(0, 1), [swordsman([0, -2], 3)]);
    expect(fighterAt(moved(start), 10).figure.extension).toBe(2);
    expect(actOf(start)).toEqual(["attack", { id: 10, target: 20 }]);
  });

  it("go round to a foe's rear", () => {
    const after = moved(position([swordsman([2, -1], 0)], [swordsman([0, 0], 3)]));
    expect(zoneAround(pieceIn(after, 20), spotOf(after, 10).at)).toBe("rear");
  });

  it("close on a pikeman whose points hold them", () => {
    const after = moved(position([swordsman([0, 3], 0)], [man("hoplite", [0, 0], 3, { extension: 2 })]));
    expect(distance(spotOf(after, 10).at, [0, 0])).toBe(1);
    expect(fighterAt(after, 20).figure.chokeUp).toBe(2);
  });

  it("shoot, and step aside rather than shoot through a friend", () => {
    const friend = man(
      "hoplite",
      [0, 3],
      0,
      { posture: "kneeling" },
      { move: { steps: 0, cost: 0, shift: true, straight: false, charged: [] } },
    );
    const start = position([archer([0, 4], 0), friend], [swordsman([0, -4], 3)]);
    const after = moved(start);
    expect(inTheWay(fieldOf(after), pieceIn(after, 10), pieceIn(after, 20), [0, -4])).toEqual([]);
    expect(actOf(start)).toEqual(["attack", { id: 10, target: 20 }]);
    const blocked = amend(after, 10, { spot: { at: [0, 4], facing: 0 } });
    expect(nextAct(blocked, 1)).toEqual(["wait", { id: 10 }]);
  });

  const broken = { id: "stone-spear", ready: true, broken: true };
  const foe = swordsman([0, -1], 3);
  const deedOf = (figure, foes = [foe]) =>
    actOf(position([man("neolithic", [0, 0], 0, figure)], foes))[1].deed;

  it("ready another weapon when one breaks, or pick one up", () => {
    const club = { id: "club", ready: false, broken: false };
    expect(deedOf({ weapons: [broken, club] })).toEqual({ is: "ready", slot: 1 });
    expect(deedOf({ weapons: [broken, { ...club, lost: "dropped", lies: [0, 1] }] })).toEqual({
      is: "pick-up",
      from: 10,
      slot: 1,
    });
    const far = { weapons: [{ ...club, lost: "thrown", lies: [5, 0] }] };
    const after = moved(position([man("neolithic", [0, 0], 0, far)], [swordsman([0, -7], 3)]));
    expect(distance(spotOf(after, 10).at, [5, 0])).toBeLessThanOrEqual(1);
  });

  it("stand up", () => expect(deedOf({ posture: "fallen" })).toEqual({ is: "stand" }));

  it("grapple when they have nothing else", () =>
    expect(deedOf({ weapons: [broken] }, [man("hoplite", [0, -1], 3)])).toEqual({
      is: "grapple",
      target: 20,
    }));

  it("drive an elephant onto the foe", () => {
    const { crew: _, ...figure } = newFigure("elephant", rules);
    const after = moved(position([{ figure, spot: { at: [0, 2], facing: 0 } }], [swordsman([0, -1], 0)]));
    expect(spotOf(after, 20).at).not.toEqual([0, -1]);
  });

  it("push a swordsman off to a pike's length, but not a pikeman", () => {
    const pushOf = (own, other) => {
      const acted = (each, struck) => ({
        ...each,
        figure: { ...each.figure, turn: { ...each.figure.turn, acted: true, struck, hits: Number(struck) } },
      });
      return nextAct(moved(position([acted(own, false)], [{ ...acted(other, true), struckBy: [10] }])), 1);
    };
    const [name, { to }] = pushOf(man("hoplite", [0, 0], 0), foe);
    expect([name, distance(to, [0, 0])]).toEqual(["push", 2]);
    expect(pushOf(swordsman([0, 0], 0), man("hoplite", [0, -1], 3))).toBeUndefined();
  });

  it("know nothing of an unrevealed foe until he is the only one", () => {
    const [own, seen, lurker] = [
      swordsman([0, 0], 0),
      swordsman([0, -8], 3),
      swordsman([0, 3], 3, { revealed: false }),
    ];
    expect(spotOf(moved(position([own], [seen, lurker])), 10)).toEqual(
      spotOf(moved(position([own], [seen])), 10),
    );
    expect(actOf(position([own], [lurker]))).toEqual(["attack", { id: 10, target: 20 }]);
  });

  it("pick a foe by his wounds, and not by scores that they cannot see", () => {
    const targetOf = (...figures) => {
      const foes = figures.map((figure, at) => man("scythian", [at * 2 - 1, -3 - at], 3, figure));
      return actOf(position([archer([0, 4], 0)], foes))[1].target;
    };
    expect(targetOf({ st: 11 }, { st: 16 })).toBe(targetOf({ st: 16 }, { st: 11 }));
    expect([targetOf({ hits: 6 }, {}), targetOf({}, { hits: 6 })]).toEqual([20, 21]);
  });
});

describe("the app's steps", () => {
  const handed = (fight, ...sides) =>
    sides.reduce((each, side) => actOn(each, "playByApp", { side, on: true }).after, fight);
  function stepOf(fight, die) {
    const step = appStep(fight, appToPlay(fight), (procedure) => rollWith(procedure, die) ?? []);
    for (;;) {
      const { done, value } = step.next();
      if (done) return value;
    }
  }

  it("make a side's whole move one report, and leave the other side alone", () => {
    const start = handed(
      position([swordsman([0, 7], 0), swordsman([1, 7], 0)], [swordsman([0, -8], 3)], 1),
      1,
    );
    const made = stepOf(start, seededDie(1));
    expect([made.verdict, made.detail]).toEqual(["Side 1 moved", "2 figures"]);
    expect(stageOf(made.after)).toEqual({ is: "moving", side: 2 });
    expect(appToPlay(made.after)).toBeUndefined();
    expect(appToPlay(actOn(made.after, "endMove", { side: 2 }, seededDie(1)).after)).toBeUndefined();
  });

  it("name the few whom a run of attacks hurts", () => {
    const die = seededDie(7);
    let fight = actOn(handed(scenarioFight("pike-and-bow"), 1, 2), "openTurn", { ending: 0 }, die).after;
    const told = [];
    while (appToPlay(fight)) {
      const { after, verdict, detail } = stepOf(fight, die);
      const hurt = after.fighters.filter(({ figure }, at) => figure.hits > fight.fighters[at].figure.hits);
      if (/ attacks$/.test(verdict) && hurt.length <= 3) {
        for (const { figure } of hurt) expect(detail).toContain(figure.name);
        told.push(detail);
      }
      fight = after;
    }
    for (const words of [/\d hits on /, / down/]) expect(told.join()).toMatch(words);
  });

  it.each(Object.keys(SCENARIOS))(
    "play %s to its end on both sides",
    (id) => {
      const die = seededDie(7);
      let fight = actOn(handed(scenarioFight(id), 1, 2), "openTurn", { ending: 0 }, die).after;
      while (appToPlay(fight) && fight.turn < 200) fight = stepOf(fight, die).after;
      expect(stageOf(fight).is).toBe("decided");
      expect(fightSchema.safeParse(fight).error).toBeUndefined();
    },
    30_000,
  );

  it("finish any fight that random play began, with any peoples, sides and edition", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const die = seededDie(seed);
      const pick = (items) => items[die(items.length) - 1];
      const sides = [1, 2, 3, 4].slice(0, 2 + (seed % 3));
      let fight = {
        ...newFight(),
        rules: { ...rules, edition: pick(["classic", "legacy"]) },
        arena: { radius: 5 },
        nextId: 5,
        sides: sides.map((id) => ({ id, name: "", byApp: true })),
      };
      for (const side of [...sides, ...sides]) {
        const figure = newFigure(pick(PEOPLE_IDS), fight.rules);
        const held = pick(figure.weapons);
        const weapons = figure.weapons.map((item) => ({ ...item, ready: item === held }));
        fight = addPasted(fight, side, [{ ...figure, weapons, rules: fight.rules, notes: "" }]).after;
      }
      fight = actOn(fight, "openTurn", { ending: 0 }, die).after;
      while (fight.turn < 4 && appToPlay(fight)) fight = actOn(fight, ...randomAct(fight, die), die).after;
      while (appToPlay(fight) && fight.turn < 200) fight = stepOf(fight, die).after;
      expect(stageOf(fight).is, `seed ${seed}`).toBe("decided");
    }
  }, 60_000);

  it("beat random play in a mirror match", () => {
    const start = mirrored(scenarioFight("pike-and-bow"), 1);
    const winners = [1, 2, 3, 4, 5].map((seed) => playFight(start, [app, random], seed).winner);
    expect(winners).toEqual([1, 1, 1, 1, 1]);
  }, 30_000);
});
