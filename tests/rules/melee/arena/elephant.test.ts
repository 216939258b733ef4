import { describe, expect, test } from "vitest";
import { aimAt, aimsOf, bystanders } from "../../../../src/rules/melee/arena/aim";
import { deedsOf } from "../../../../src/rules/melee/arena/deeds";
import { hexesOf } from "../../../../src/rules/melee/arena/field";
import { pieceIn } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { mapView } from "../../../../src/rules/melee/arena/view";
import { fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { Refusal } from "../../../../src/rules/report";
import { OWNER } from "../../../../src/rules/seat";
import {
  act,
  allActed,
  allMoved,
  arena,
  attack,
  bow,
  deed,
  elephant,
  engaged,
  far,
  figureOf,
  go,
  HIT,
  MISS,
  pike,
  plain,
  spotOf,
  sword,
} from "./support";

const herd = (...foes) => arena([elephant([0, 0], 0), foes]);
const RIDERS = [11, 12, 13, 14, 15];

describe("the elephant", () => {
  test("fills its head hex and that hex's sides and rear, with a soldier in each and the driver behind", () => {
    const fight = go(herd(far), 10, [0, -2], { facing: 0 });
    const hexes = [
      [0, -2],
      [1, -2],
      [-1, -1],
      [0, -1],
    ];
    expect(hexesOf(pieceIn(fight, 10))).toEqual(hexes);
    expect(RIDERS.map((id) => spotOf(fight, id).at)).toEqual([[0, -1], ...hexes]);
  });

  test("must fit after each step and turn", () => {
    const fight = arena([[...elephant([0, 0], 0), sword([1, -1], 0)], [far]]);
    expect(spotOf(act(fight, "face", { id: 10, facing: 1 }), 10).facing).toBe(1);
    expect(() => go(fight, 10, [0, -1], { facing: 0, option: "missile" })).toThrow(Refusal);
    expect(() => act(fight, "face", { id: 10, facing: 5 })).toThrow("no room to turn");
    expect(() => go(arena([elephant([0, 6], 0), [far]]), 10, [0, 8], { facing: 0 })).toThrow(
      "no room to turn",
    );
  });

  test("is reached in any hex, has zones by its head, and takes two to engage", () => {
    const [behind, ahead] = [sword([0, 2], 0), sword([0, -1], 3)];
    expect(aimsOf(herd(behind), 20)).toMatchObject([{ target: 10, situation: { facing: "rear", hexes: 1 } }]);
    expect([engaged(herd(behind), 10), engaged(herd(behind, ahead), 10), engaged(herd(ahead), 20)]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("cannot turn itself free and then walk off", () => {
    const turned = act(herd(sword([0, 2], 0), sword([2, 0], 5)), "face", { id: 10, facing: 1 });
    expect(() => go(turned, 10, [0, -4])).toThrow("moved already");
  });

  test("steps onto foes with less ST in all, who are put aside and fall on 3d over adjDX", () => {
    const step = (faces, st = 15) =>
      act(
        herd(sword([0, -1], 3, { st }), sword([1, -1], 3, { st })),
        "move",
        {
          id: 10,
          to: [0, -1],
          facing: 0,
          aside: [
            [0, -2],
            [2, -2],
          ],
        },
        faces,
      );
    const fight = step([4, 4, 4, 4, 4, 5]);
    expect([20, 21].map((id) => [spotOf(fight, id).at, figureOf(fight, id).posture])).toEqual([
      [[0, -2], "standing"],
      [[2, -2], "fallen"],
    ]);
    expect(() => step([], 18)).toThrow(Refusal);
  });

  test("does not step onto a foe with nowhere to go", () => {
    const hemmed = [
      [0, -1],
      [0, -2],
      [1, -2],
      [-1, -1],
    ].map((at) => sword(at, 0, { st: 8 }));
    const step = (foes) => act(herd(...foes), "move", { id: 10, to: [0, -1], facing: 0, option: "missile" });
    expect(spotOf(step(hemmed.slice(0, 3)), 20).at).toEqual([-1, -1]);
    expect(() => step(hemmed)).toThrow(Refusal);
  });
});

describe("riders", () => {
  test("are all front, and never engaged, engaging or in the way", () => {
    const fight = allMoved(herd(bow([0, 5], 0), sword([2, 0], 5)));
    expect(aimAt(fight, 20, 12).situation.facing).toBe("front");
    expect([...RIDERS, 21].filter((id) => engaged(fight, id))).toEqual([]);
    expect(bystanders(fight, 20, 12)).toEqual([]);
    expect(figureOf(attack(fight, 12, 20, MISS), 12).weapons[0].ready).toBe(true);
  });

  test("are reached by an adjacent pike, but not by a sword or a pike held out", () => {
    const targets = (foe) => aimsOf(allMoved(herd(foe)), 20).map(({ target }) => target);
    expect([sword([0, -1], 3), pike([0, -1], 3), pike([0, -2], 3, 1)].map(targets)).toEqual([
      [10],
      [10, 12],
      [10],
    ]);
  });

  const struck = allActed(attack(allMoved(herd(pike([0, -1], 3))), 20, 12, [...HIT, 1]));
  const fallen = act(struck, "push", { id: 20, target: 12 }, HIT);

  test("one who is forced back picks among the nearest vacant hexes, though he has acted", () => {
    expect(deedsOf(fallen, 12).map(({ deed }) => deed.to)).toEqual([
      [-1, 0],
      [1, -1],
    ]);
    for (const seat of [OWNER, { role: "player", plays: ["12"] }])
      expect(mapView(fallen, seat)).toMatchObject({ stage: "acting", next: expect.any(Number) });
    const landed = deed(fallen, 12, { is: "land", to: [1, -1] });
    expect(fighterAt(landed, 12)).toMatchObject({
      spot: { at: [1, -1] },
      figure: { mount: "none", posture: "fallen" },
    });
    expect([landed, act(fallen, "wait", { id: 12 })].map((each) => stageOf(each).is)).toEqual([
      "retreats",
      "retreats",
    ]);
  });

  test.each([16, 40])(
    "all come down, each to a hex of his own, when the elephant takes %i hits",
    (damage) => {
      const fight = allActed(
        act(
          plain(allMoved(herd(far)), "takeHits", { id: 10, damage, from: "direct", missile: true }),
          "wait",
          { id: 20 },
        ),
      );
      expect(RIDERS.map((id) => figureOf(fight, id).mount)).toEqual(RIDERS.map(() => "none"));
      expect(new Set(RIDERS.map((id) => spotOf(fight, id).at.join())).size).toBe(5);
    },
  );
});
