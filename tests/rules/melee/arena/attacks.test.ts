import { describe, expect, test } from "vitest";
import { aimAt, aimsOf, bystanders } from "../../../../src/rules/melee/arena/aim";
import { optionsToDeclare } from "../../../../src/rules/melee/arena/declaring";
import { lyingWeapons } from "../../../../src/rules/melee/arena/deeds";
import { neighbours } from "../../../../src/rules/melee/arena/hexes";
import { onMap } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { mapView } from "../../../../src/rules/melee/arena/view";
import { fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { OWNER } from "../../../../src/rules/seat";
import { actOn } from "../../../support/arena";
import {
  act,
  allActed,
  allMoved,
  arena,
  attack,
  body,
  bow,
  deed,
  deedsFor,
  figureOf,
  go,
  HIT,
  MISS,
  man,
  nextTurn,
  pike,
  spotOf,
  sword,
  termsOf,
} from "./support";

describe("shots and throws", () => {
  const line = (...between) => allMoved(arena([[bow([0, 4], 0), ...between], [sword([0, -2], 3)]]));
  const inLine = (fight) => bystanders(fight, 10, 20).map(({ id }) => id);

  test("strikes go into front hexes, and missiles into the front zone", () => {
    const targets = (weapon, ...hexes) =>
      aimsOf(allMoved(arena([[man(weapon, [0, 0], 0)], hexes.map((at) => sword(at, 0))])), 10).map(
        ({ target }) => target,
      );
    expect(targets("shortsword", ...neighbours([0, 0]))).toEqual([20, 21, 25]);
    for (const weapon of ["longbow", "javelin"])
      expect(targets(weapon, [4, -2], [4, -1], [0, 3])).toEqual([20]);
  });

  test("only the upright are in the way, nearest first, and not where the line runs along a side", () => {
    expect(
      inLine(
        line(
          sword([0, 0], 0),
          sword([0, 1], 0, { posture: "prone" }),
          body([0, 2]),
          sword([0, 3], 0, { posture: "kneeling" }),
        ),
      ),
    ).toEqual([14, 11]);
    expect(
      inLine(arena([[bow([0, 0], 0), sword([0, -1], 0), sword([1, -1], 0)], [sword([1, -2], 3)]])),
    ).toEqual([]);
  });

  test("over the number needed to hit him, a bystander takes plain damage and the flight ends", () => {
    const fight = line(sword([0, 2], 3, { armor: "leather" }));
    const stray = attack(fight, 10, 20, [6, 6, 6, 4]);
    expect([11, 20].map((id) => figureOf(stray, id).hits)).toEqual([4, 0]);
    expect(figureOf(stray, 10)).toMatchObject({
      turn: { acted: true },
      weapons: [{ ready: true, broken: false }, {}],
    });
    const past = attack(fight, 10, 20, [4, 4, 4, ...HIT, 1]);
    expect([11, 20].map((id) => figureOf(past, id).hits)).toEqual([0, 3]);
  });

  test("the table may clear the line", () => {
    expect(
      figureOf(attack(line(sword([0, 2], 3)), 10, 20, [...HIT, 1], { overrules: { clear: true } }), 20).hits,
    ).toBe(3);
  });

  test("a miss ends in the target's hex, and no one behind him is rolled for", () => {
    expect(figureOf(attack(line(sword([0, -3], 0)), 10, 20, MISS), 11).hits).toBe(0);
  });

  test("range counts megahexes for a shot, and hexes for a throw", () => {
    const at = (weapon) => termsOf(allMoved(arena([[man(weapon, [4, 2], 5)], [sword([-4, -2], 2)]])), 10, 20);
    expect(at("longbow")).toEqual({ "4 megahexes": -1 });
    expect(at("javelin")).toEqual({ "thrown 12 hexes": -12 });
  });

  test("a body shelters only one who is down behind it", () => {
    const cover = (posture, at) =>
      termsOf(arena([[bow([0, 2], 0), body(at)], [sword([0, -1], 3, { posture })]]), 10, 20);
    expect(cover("prone", [0, 0])).toEqual({ "foe prone behind a body": -4 });
    expect(cover("kneeling", [0, 0])).toEqual({ "foe kneeling behind a body": -2 });
    expect([cover("standing", [0, 0]), cover("prone", [0, -2])]).toEqual([{}, {}]);
  });
});

describe("weapons on the ground", () => {
  const start = allMoved(arena([[man("javelin", [0, 2], 0), sword([0, 1], 0)], [sword([0, -1], 3)]]));
  const lies = (faces) => lyingWeapons(attack(start, 10, 20, faces)).map(({ at }) => at);

  test("a thrown one lies where its flight ended, and a dropped one with its bearer", () => {
    expect(lies([...HIT, ...MISS])).toEqual([[0, -1]]);
    expect(lies([...HIT, ...HIT, 2])).toEqual([[0, -1]]);
    expect(lies([6, 6, 6, 2])).toEqual([[0, 1]]);
    expect(lies([...HIT, 6, 6, 5])).toEqual([[0, 2]]);
  });

  test("anyone within a hex who has not moved may swap for it", () => {
    const thrown = nextTurn(attack(start, 10, 20, [...HIT, ...MISS]));
    const pick = { is: "pick-up", from: 10, slot: 0 };
    expect(() => deed(allMoved(thrown), 11, pick)).toThrow("cannot do that");
    expect(() => deed(allMoved(go(thrown, 11, [0, 0])), 11, pick)).toThrow("cannot do that");
    const taken = deed(allMoved(thrown), 20, pick);
    expect(figureOf(taken, 20).weapons).toMatchObject([
      { lost: "dropped", lies: [0, -1] },
      {},
      { id: "javelin", ready: true },
    ]);
    expect(figureOf(taken, 10).weapons).toEqual([]);
  });
});

describe("hand to hand", () => {
  const grapple = { is: "grapple", target: 20 };
  const beside = (foe, own = {}) => allMoved(arena([[sword([0, 1], 0, own)], [foe]]));
  const slow = { armor: "leather", shield: "large-shield" };
  const down = deed(beside(man("dagger", [0, 0], 3, slow), { shield: "small-shield" }), 10, grapple, [4]);

  test("the foe must be off his feet, slower, or showing his rear", () => {
    const foes = [
      sword([0, 0], 3),
      sword([0, 0], 1),
      sword([0, 0], 0),
      sword([0, 0], 3, { posture: "kneeling" }),
      sword([0, 0], 3, slow),
    ];
    expect(foes.map((foe) => deedsFor(beside(foe), 10).includes("grapple"))).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
  });

  test("a 5 keeps him out, and spends his action", () => {
    const fight = deed(beside(sword([0, 0], 0)), 10, grapple, [5]);
    expect(fighterAt(fight, 10)).toMatchObject({
      spot: { at: [0, 1] },
      figure: { grappling: false, turn: { acted: true } },
    });
  });

  test("both lie prone in the foe's hex, and drop all ready gear but daggers", () => {
    for (const id of [10, 20])
      expect(fighterAt(down, id)).toMatchObject({
        spot: { at: [0, 0] },
        shieldLies: [0, 0],
        figure: { posture: "prone", grappling: true, shieldState: "dropped" },
      });
    expect(mapView(down, OWNER).lying.map(({ name }) => name)).toEqual(["shortsword", "shield", "shield"]);
    expect(termsOf(down, 20, 10)).toEqual({ leather: -2, "hand to hand": 4 });
    expect(aimAt(down, 20, 10).plan.damage).toEqual({ dice: 1, adds: 2 });
  });

  test("it is one to one, and neither moves", () => {
    const third = onMap({
      ...down,
      fighters: [...down.fighters, { ...sword([1, 0], 5), id: 11, side: 1, revealed: true, tie: [] }],
    });
    expect(deedsFor(third, 11)).not.toContain("grapple");
    expect(() => go(nextTurn(down), 10, [0, 1])).toThrow("cannot move");
  });

  test("standing up in a vacant neighbour takes a 1, or 1–3 with the higher adjDX", () => {
    const next = allMoved(nextTurn(down));
    expect(deedsFor(next, 10)).toEqual(["break-free"]);
    const frees = (id, face) =>
      !figureOf(deed(next, id, { is: "break-free", to: [1, 0] }, [face]), id).grappling;
    expect([frees(10, 3), frees(10, 4), frees(20, 1), frees(20, 2)]).toEqual([true, false, true, false]);
  });

  test("a dropped shield is picked up only from within a hex", () => {
    const free = nextTurn(deed(allMoved(nextTurn(down)), 10, { is: "break-free", to: [1, 0] }, [1]));
    expect(figureOf(free, 20)).toMatchObject({ posture: "prone", grappling: false });
    expect(optionsToDeclare(free, fighterAt(free, 10))).toContain("pick-up");
    expect(fighterAt(deed(allMoved(free), 10, { is: "shield" }), 10)).not.toHaveProperty("shieldLies");
    expect(deedsFor(allMoved(nextTurn(allMoved(go(free, 10, [2, 0])))), 10)).not.toContain("shield");
  });
});

describe("forced retreats", () => {
  const SCRATCH = [...HIT, 1, 2];
  const struck = (own, foes, options) => attack(allMoved(arena([own, foes], options)), 10, 20, SCRATCH);
  const duel = struck([sword([0, 1], 0, { dx: 13 })], [sword([0, 0], 2)]);

  test("they come after all actions: to any vacant neighbour, with the striker following, and facings kept", () => {
    expect(() => act(duel, "push", { id: 10, target: 20, to: [1, 0] })).toThrow("yet to act");
    expect(stageOf(allActed(duel)).pushes).toMatchObject([{ id: 10, target: 20, to: { length: 5 } }]);
    const fight = act(allActed(duel), "push", { id: 10, target: 20, to: [1, 0], follow: true });
    expect([spotOf(fight, 10), spotOf(fight, 20)]).toEqual([
      { at: [0, 0], facing: 0 },
      { at: [1, 0], facing: 2 },
    ]);
    expect(stageOf(fight).pushes).toEqual([]);
  });

  test("a striker who was hurt pushes no one, and nor does a shot", () => {
    expect(stageOf(attack(duel, 20, 10, SCRATCH)).pushes).toEqual([]);
    const shot = attack(allMoved(arena([[bow([0, 3], 0)], [sword([0, 0], 3)]])), 10, 20, [...HIT, 1]);
    expect(stageOf(allActed(shot)).pushes).toEqual([]);
  });

  test("a pike pushes from afar, but cannot follow", () => {
    const fight = allActed(
      attack(allMoved(arena([[pike([0, 2], 0, 1)], [sword([0, 0], 3)]])), 10, 20, [...HIT, 1]),
    );
    expect(() => act(fight, "push", { id: 10, target: 20, to: [0, -1], follow: true })).toThrow(
      "cannot follow",
    );
    expect(figureOf(act(fight, "push", { id: 10, target: 20, to: [0, 1] }), 10).chokeUp).toBe(1);
  });

  test("with nowhere to go, he falls on 3d over his adjDX, under the classic rules alone", () => {
    const cornered = (edition) =>
      allActed(
        struck(
          [sword([0, 0], 0)],
          [
            [0, -1],
            [1, -1],
            [-1, 0],
          ].map((at) => sword(at, 3)),
          { edition, radius: 1 },
        ),
      );
    const posture = (faces) =>
      figureOf(act(cornered("classic"), "push", { id: 10, target: 20 }, faces), 20).posture;
    expect([posture([4, 4, 4]), posture([4, 4, 5])]).toEqual(["standing", "fallen"]);
    expect(stageOf(cornered("legacy")).pushes).toEqual([]);
  });
});

test("the table can overrule each term, and the log gives those that were used", () => {
  const fight = allMoved(arena([[sword([0, 1], 0)], [sword([0, 0], 3)]]));
  const overrules = { facing: "side", rearPikes: 1, modifier: 3 };
  expect(actOn(fight, "attack", { id: 10, target: 20, overrules }, MISS).log).toContain(
    "Needed: DX 12, from the side +2, 1 rear-rank pike −1, the table’s modifier +3. On the map: at his side, 1 hex, engaged.",
  );
});
