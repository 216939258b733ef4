import { describe, expect, test } from "vitest";
import { aimAt, aimsOf } from "../../../../src/rules/melee/arena/aim";
import { optionsToDeclare } from "../../../../src/rules/melee/arena/declaring";
import { fieldOf } from "../../../../src/rules/melee/arena/field";
import { hexesWithin, megahexes, neighbours } from "../../../../src/rules/melee/arena/hexes";
import { isEngaged } from "../../../../src/rules/melee/arena/positions";
import { pieceIn } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { actOn } from "../../../support/arena";
import {
  act,
  allMoved,
  arena,
  attack,
  body,
  bow,
  deed,
  deedsFor,
  far,
  figureOf,
  go,
  MISS,
  man,
  nextTurn,
  pike,
  plain,
  sideDone,
  spotOf,
  sword,
  termsOf,
} from "./support";

const declarable = (fight, id) => optionsToDeclare(fight, fighterAt(fight, id));

describe("hexes", () => {
  test("three neighbours are front, two side and one rear, for the standing and the kneeling", () => {
    const zones = (posture) =>
      neighbours([0, 0]).map(
        (at) => aimAt(arena([[sword(at, 0)], [sword([0, 0], 1, { posture })]]), 10, 20).situation.facing,
      );
    expect(zones("standing").join(" ")).toBe("front front front side rear side");
    expect(zones("kneeling")).toEqual(zones("standing"));
    expect(new Set(zones("prone"))).toEqual(new Set(["rear"]));
  });

  test("a megahex has seven hexes, and six megahexes round it", () => {
    const count = (range) => hexesWithin(9).filter((hex) => megahexes([1, 0], hex) === range).length;
    expect([0, 1, 2].map(count)).toEqual([7, 42, 84]);
  });
});

describe("initiative", () => {
  const three = arena([[sword([0, 4], 0)], [far], [sword([4, 0], 0)]]);

  test("ties roll again, each side picks its place from the highest down, and they move in that order", () => {
    let fight = act(three, "openTurn", { ending: 1 }, [4, 2, 4, 1, 5]);
    expect(fight.initiative.ranking).toEqual([3, 1, 2]);
    expect(() => act(fight, "takePlace", { side: 1, place: 0 })).toThrow("not that side’s turn");
    fight = act(fight, "takePlace", { side: 3, place: 2 });
    expect(() => act(fight, "takePlace", { side: 1, place: 2 })).toThrow("not free");
    fight = act(fight, "takePlace", { side: 1, place: 1 });
    expect([fight, sideDone(fight), sideDone(sideDone(fight))].map((each) => stageOf(each).side)).toEqual([
      2, 1, 3,
    ]);
    expect(() => go(fight, 10, [0, 3])).toThrow("not the move of");
  });

  test("a figure moves once, ends facing any way, and acts only when all have moved", () => {
    const fight = go(three, 10, [0, 3], { facing: 4 });
    expect(spotOf(fight, 10)).toEqual({ at: [0, 3], facing: 4 });
    expect(() => go(fight, 10, [0, 2])).toThrow("moved already");
    expect(() => deed(fight, 10, { is: "kneel" })).toThrow("still moving");
  });

  test.each([
    ["classic", 20],
    ["legacy", 10],
  ])("under %s rules a slow pole set against a charge is first only if legacy", (edition, id) => {
    const start = arena([[man("spear", [0, 0], 0, { dx: 8 })], [sword([0, -3], 3)]], { edition });
    expect(stageOf(allMoved(go(sideDone(start), 20, [0, -1])))).toEqual({ is: "acting", id });
  });
});

describe("limits", () => {
  const free = arena([[sword([0, 8], 0, { armor: "bronze" })], [far]]);

  test.each(
    Object.entries({ move: 5, charge: 2, dodge: 2, drop: 2, ready: 2, missile: 1, stand: 0, "pick-up": 0 }),
  )("with MA 5, %s goes %i hexes", (option, hexes) => {
    expect(spotOf(go(free, 10, [0, 8 - hexes], { option }), 10).at).toEqual([0, 8 - hexes]);
    expect(() => go(free, 10, [0, 7 - hexes], { option })).toThrow("cannot reach");
  });

  const engaged = arena([[sword([0, 0], 0)], [sword([0, -1], 3), sword([1, -1], 4)]]);

  test.each(["shift", "defend", "change-weapon", "disengage"])(
    "%s is for the engaged, and ends no farther from each foe",
    (option) => {
      expect(() => go(free, 10, [0, 8], { option })).toThrow("cannot reach");
      expect(() => go(engaged, 10, [-1, 0], { option })).toThrow("cannot reach");
      const lone = plain(engaged, "remove", { id: 21 });
      expect(spotOf(go(lone, 10, [-1, 0], { option }), 10).at).toEqual([-1, 0]);
    },
  );

  test("an unarmed foe engages, and a step into his front ends the move", () => {
    const fight = arena([[sword([-2, 1], 0)], [sword([0, 0], 3, { weapons: [] })]]);
    expect(isEngaged(fieldOf(go(fight, 10, [-1, 1])), pieceIn(go(fight, 10, [-1, 1]), 10))).toBe(true);
    expect(fighterAt(go(fight, 10, [0, 1]), 10).move.steps).toBe(3);
  });

  test.each(["kneeling", "prone", "fallen"])(
    "one who is %s stays where he is, and rises as his action",
    (posture) => {
      const fight = arena([[sword([0, 0], 0, { posture })], [far]]);
      expect(() => go(fight, 10, [0, 1])).toThrow("cannot reach");
      expect(figureOf(deed(allMoved(fight), 10, { is: "stand" }), 10)).toMatchObject({
        posture: "standing",
        turn: { acted: true },
      });
    },
  );

  test("no one enters or passes a figure's hex, even a fallen friend's", () => {
    const fight = arena([[sword([0, 2], 0), sword([0, 1], 0, { posture: "fallen" })], [far]]);
    expect(() => go(fight, 10, [0, 1])).toThrow("cannot reach");
    expect(fighterAt(go(fight, 10, [0, 0]), 10).move.steps).toBe(3);
  });

  test("a shift may be onto a body, where he strikes at −2", () => {
    const fight = allMoved(go(arena([[sword([0, 0], 0), body([1, -1])], [sword([0, -1], 3)]]), 10, [1, -1]));
    expect(termsOf(fight, 10, 20)).toEqual({ "standing on a body": -2 });
    expect(termsOf(fight, 10, 20, "strike", { onBody: false })).toEqual({});
  });

  test("two hexes go round a body where they can", () => {
    for (const at of [
      [0, -1],
      [1, -1],
    ]) {
      const fight = go(arena([[sword([0, 0], 0), body(at)], [far]]), 10, [1, -2], { option: "ready" });
      expect(fighterAt(fight, 10).move.cost).toBe(2);
    }
  });
});

describe("options", () => {
  const walked = (hexes, more) =>
    allMoved(go(arena([[sword([0, 6], 0, { shield: "small-shield" })], [far]]), 10, [0, 6 - hexes], more));

  test("he may switch to any option whose limit he kept", () => {
    expect(deedsFor(walked(6), 10)).toEqual([]);
    expect(deedsFor(walked(5), 10)).toEqual(["dodge", "kneel", "lie"]);
    expect(deedsFor(walked(2, { option: "move" }), 10)).toEqual(["dodge", "ready", "sling", "kneel", "lie"]);
  });

  test("once engaged, he switches only within the engaged list", () => {
    const start = arena([[sword([0, 0], 0)], [sword([0, -4], 3)]]);
    const met = (to) => allMoved(go(sideDone(go(start, 10, to)), 20, [0, to[1] - 1]));
    expect(deedsFor(met([0, -1]), 10)).toEqual(["defend", "ready", "disengage"]);
    expect(deedsFor(met([0, -2]), 10)).toEqual([]);
    expect(aimsOf(met([0, -2]), 10)).toHaveLength(1);
  });

  test("one who steps a hex into a foe's front may declare that he defends, and is struck at on four dice", () => {
    const fight = go(arena([[sword([0, 1], 0)], [sword([0, -1], 3)]]), 10, [0, 0]);
    expect(aimAt(allMoved(act(fight, "takeOption", { id: 10, option: "defend" })), 20, 10).plan.dice).toBe(4);
  });

  test("one who has closed on a pike cannot claim to have begun his move free", () => {
    const fight = go(arena([[sword([0, 3], 0)], [pike([0, 0], 3, 2)]]), 10, [0, 1]);
    expect(declarable(fight, 10)).toEqual(["charge"]);
  });

  test("a full move leaves no attack, unless the table overrules", () => {
    const fight = allMoved(go(arena([[sword([0, 7], 0)], [sword([0, 0], 3)]]), 10, [0, 1]));
    expect(() => attack(fight, 10, 20, MISS)).toThrow("moved 6 hexes");
    expect(actOn(fight, "attack", { id: 10, target: 20, overruled: true }, MISS).log.at(-1)).toMatch(
      /^Overruled/,
    );
  });

  test("an archer who is engaged after his step has a last shot, and drops the bow", () => {
    const start = arena([[bow([0, 1], 0, { dx: 18 })], [sword([0, -4], 3)]]);
    const fight = attack(allMoved(go(sideDone(go(start, 10, [0, 0])), 20, [0, -1])), 10, 20, MISS);
    expect(figureOf(fight, 10).weapons[0]).toMatchObject({ ready: false, lost: "dropped", lies: [0, 0] });
    expect(figureOf(fight, 10).turn.acted).toBe(true);
  });

  test("an archer who begins engaged cannot shift and shoot", () => {
    const fight = allMoved(go(arena([[bow([0, 0], 0)], [sword([0, -1], 3)]]), 10, [1, -1]));
    expect(aimsOf(fight, 10)).toEqual([]);
  });

  test("a free figure puts his weapon away; an engaged one drops it, and cannot ready a bow", () => {
    const facing = (at) => allMoved(arena([[man("club shortsword longbow", [0, 0], 0)], [sword(at, 3)]]));
    expect(figureOf(deed(facing([0, -5]), 10, { is: "ready", slot: 2 }), 10).weapons[0].lost).toBeUndefined();
    expect(figureOf(deed(facing([0, -1]), 10, { is: "ready", slot: 1 }), 10).weapons[0].lies).toEqual([0, 0]);
    expect(() => deed(facing([0, -1]), 10, { is: "ready", slot: 2 })).toThrow("cannot do that");
  });

  test("a shield is slung or readied as his action", () => {
    const slung = deed(walked(0), 10, { is: "sling" });
    expect(figureOf(slung, 10)).toMatchObject({ shieldState: "slung", turn: { acted: true } });
    expect(figureOf(deed(allMoved(nextTurn(slung)), 10, { is: "shield" }), 10).shieldState).toBe("ready");
  });

  test("one who disengages steps to a vacant neighbour, out of a slower foe's reach", () => {
    const fight = allMoved(arena([[sword([0, 0], 0, { dx: 14 })], [sword([0, -1], 3)]]));
    expect(() => deed(fight, 10, { is: "disengage", to: [0, -1] })).toThrow("cannot do that");
    expect(aimsOf(deed(fight, 10, { is: "disengage", to: [0, 1] }), 20)).toEqual([]);
  });
});

describe("charges", () => {
  const spear = (at, facing) => man("spear", at, facing);
  const charged = (edition, from) =>
    aimAt(allMoved(go(arena([[spear(from, 0)], [sword([0, 0], 3)]], { edition }), 10, [0, 1])), 10, 20);

  test("classic: any move nearer is a charge, and doubles a pole's damage", () => {
    expect(charged("classic", [0, 2]).plan.chargeFactor).toBe(2);
  });

  test("legacy: it takes three last steps in one direction, and adds a die", () => {
    expect(
      [
        [0, 3],
        [0, 4],
        [1, 4],
        [1, 3],
      ].map((from) => charged("legacy", from).plan.damage.dice),
    ).toEqual([1, 2, 2, 2]);
    expect(charged("legacy", [1, 2]).plan.damage.dice).toBe(1);
  });

  test("foes who began the turn adjacent do not charge", () => {
    const start = arena([[sword([0, 0], 0)], [spear([0, 1], 3)]]);
    const fight = allMoved(go(sideDone(go(start, 10, [0, -2], { facing: 3 })), 20, [0, -1]));
    expect(aimAt(fight, 20, 10).situation.charge).toBe("none");
  });

  test.each(["classic", "legacy"])(
    "%s: a pole that kept its hex stands against a charge under any option",
    (edition) => {
      const start = arena([[spear([0, 0], 0)], [sword([0, -7], 3)]], { edition });
      const met = (fight) => allMoved(go(sideDone(fight), 20, [0, -1], { option: "move" }));
      expect(termsOf(met(start), 10, 20)).toEqual({ "standing against a charge": 2 });
      expect(aimAt(met(go(start, 10, [-1, 0], { facing: 0 })), 10, 20).situation.charge).not.toBe("standing");
      expect(aimAt(allMoved(nextTurn(met(start))), 10, 20).situation.charge).toBe("none");
    },
  );

  test("a spear has no two-hex jab", () => {
    const fight = allMoved(arena([[spear([0, 0], 0)], [sword([0, -2], 3)]]));
    expect(() => attack(fight, 10, 20, MISS, { kind: "strike" })).toThrow(
      "not in a hex that he strikes into",
    );
  });
});
