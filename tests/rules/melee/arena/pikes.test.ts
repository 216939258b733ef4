import { describe, expect, test } from "vitest";
import { aimAt, aimsOf } from "../../../../src/rules/melee/arena/aim";
import { fieldOf } from "../../../../src/rules/melee/arena/field";
import { goOf } from "../../../../src/rules/melee/arena/go";
import { pointHexes } from "../../../../src/rules/melee/arena/positions";
import { pieceIn } from "../../../../src/rules/melee/arena/settle";
import { fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { OWNER } from "../../../../src/rules/seat";
import { actOn } from "../../../support/arena";
import {
  act,
  allActed,
  allMoved,
  arena,
  attack,
  bow,
  deed,
  deedsFor,
  engaged,
  far,
  figureOf,
  go,
  HIT,
  MISS,
  man,
  nextTurn,
  one,
  pike,
  plain,
  sideDone,
  spotOf,
  sword,
  termsOf,
} from "./support";

const points = (fight, id) => pointHexes(fieldOf(fight), pieceIn(fight, id));

describe("extension", () => {
  test("is set as a move ends, even one of 0 hexes, and no farther than the weapon reaches", () => {
    const start = arena([[pike([0, 0], 0)], [far]]);
    expect(points(go(start, 10, [0, 0], { extension: 2 }), 10)).toEqual([
      [0, -3],
      [-1, -2],
      [1, -3],
    ]);
    expect(() => go(start, 10, [0, 0], { extension: 3 })).toThrow("2 extra hexes");
    expect(() => act(allMoved(start), "face", { id: 10, extension: 1 })).toThrow("Movement is over");
  });

  test("is 0 next to a foe, with no choke-up if the bearer came to him", () => {
    const start = arena([[pike([0, 3], 0, 2)], [sword([0, 0], 0)]]);
    expect(() => go(start, 10, [0, 1], { extension: 1 })).toThrow("held close");
    expect(figureOf(go(start, 10, [0, 1]), 10)).toMatchObject({ extension: 0, chokeUp: 0 });
  });

  test("holds when he kneels, and drops when he lies or falls", () => {
    const start = allMoved(arena([[pike([0, 0], 0, 2)], [far]]));
    const knocked = plain(start, "takeHits", { id: 10, damage: 8, from: "direct", missile: true });
    expect(
      [deed(start, 10, { is: "kneel" }), deed(start, 10, { is: "lie" }), knocked].map(
        (each) => figureOf(each, 10).extension,
      ),
    ).toEqual([2, 0, 0]);
  });

  test("he engages in his own front hexes too, but strikes only at the points", () => {
    const fight = arena([[pike([0, 0], 0, 2)], [sword([1, -1], 4), sword([0, -3], 3)]]);
    expect([engaged(fight, 20), engaged(fight, 21)]).toEqual([true, true]);
    expect(aimsOf(fight, 10).map(({ target }) => target)).toEqual([21]);
  });

  test("a prone foe does not block the shaft, and one who steps off it restores the points", () => {
    expect(points(arena([[sword([0, -2], 3, { posture: "prone" })], [pike([0, 0], 0, 2)]]), 20)).toHaveLength(
      3,
    );
    const start = arena([[sword([0, -2], 3)], [pike([0, 0], 0, 2)]]);
    expect(engaged(go(start, 10, [0, -3]), 10)).toBe(true);
    expect(fighterAt(go(start, 10, [0, -4]), 10).move.steps).toBeGreaterThan(2);
  });

  test("closing is only ever nearer, and only for one whom no front hex engages", () => {
    const start = arena([[sword([0, -3], 3)], [pike([0, 0], 0, 2)]]);
    expect(() => go(start, 10, [0, -4], { option: "move" })).toThrow("cannot reach");
    expect(() => go(start, 10, [0, -2], { option: "dodge" })).toThrow("cannot reach");
    const held = arena([[sword([0, -3], 3)], [pike([0, 0], 0, 2), sword([0, -4], 3)]]);
    expect(() => go(held, 10, [0, -1], { option: "charge" })).toThrow("cannot reach");
  });
});

describe("the choke-up", () => {
  const closed = go(arena([[sword([0, -3], 3)], [pike([0, 0], 0, 2)]]), 10, [0, -1]);

  test("leaves no points, no charge bonus and no way to set the extension", () => {
    expect(points(closed, 20)).toEqual([]);
    expect(() => act(sideDone(closed), "face", { id: 20, extension: 0 })).toThrow("choked-up strike first");
    expect(termsOf(allMoved(closed), 20, 10)).toEqual({ "choke-up": -2 });
    expect(aimAt(allMoved(closed), 20, 10).plan.chargeFactor).toBe(1);
    expect(termsOf(allMoved(closed), 20, 10, "strike", { chokeUp: 0 })).toEqual({});
  });

  test("waits for his next strike, and goes with it", () => {
    const later = allMoved(nextTurn(allMoved(closed)));
    expect(figureOf(later, 20).chokeUp).toBe(2);
    expect(figureOf(attack(later, 20, 10, MISS), 20)).toMatchObject({ chokeUp: 0, extension: 0 });
  });

  test("is not armed by a foe who runs past, nor by a friend", () => {
    const start = arena([[sword([-1, 2], 1), pike([4, 0], 0, 2), sword([4, 2], 0)], [pike([0, 0], 0, 2)]]);
    const fight = allMoved(go(go(start, 10, [2, 0]), 12, [4, 1]));
    expect([figureOf(fight, 20).chokeUp, figureOf(fight, 11).chokeUp]).toEqual([0, 0]);
  });

  test("is armed by a foe who keeps his hex, even on guard", () => {
    const start = arena([[sword([0, 1], 0)], [pike([0, 0], 0, 2)]]);
    expect(figureOf(sideDone(act(start, "takeOption", { id: 10, option: "dodge" })), 20).chokeUp).toBe(2);
  });

  test("is armed when the bearer is the one pushed next to a foe", () => {
    const start = allMoved(arena([[pike([0, 3], 0, 2), sword([0, -2], 3)], [pike([0, 0], 1, 1)]]));
    const fight = act(allActed(attack(start, 10, 20, [...HIT, 1])), "push", {
      id: 10,
      target: 20,
      to: [0, -1],
    });
    expect(figureOf(fight, 20).chokeUp).toBe(1);
  });
});

describe("a phalanx", () => {
  const hoplite = (r, figure = {}, facing = 0) => one("hoplite", [0, r], facing, { extension: r, ...figure });
  const file = [0, 1, 2].map((r) => hoplite(r));

  test("takes standing friends who face alike, of any people", () => {
    const joins = (other) => figureOf(arena([[hoplite(0), other], [far]]), 10).phalanx;
    expect(
      [pike([0, 1], 0), hoplite(1, {}, 1), hoplite(1, { posture: "kneeling" }), sword([0, 1], 0)].map(joins),
    ).toEqual([true, false, false, false]);
    expect(figureOf(arena([[hoplite(0)], [hoplite(1)]]), 10).phalanx).toBe(false);
  });

  test("its rank and bonus are among the terms, as are its rear ranks among the foe's", () => {
    const fight = allMoved(go(sideDone(arena([file, [sword([0, -3], 3)]])), 20, [0, -1]));
    expect(goOf(fight, OWNER, 12).acting.attacks[0].terms).toBe(
      "DX 12, bronze −4, pike in phalanx +1, large shield −1, standing against a charge +2; at his front, 3 hexes, not engaged, against a charge, rank 3",
    );
    expect(termsOf(fight, 12, 20, "strike", { phalanx: false })).not.toHaveProperty("pike in phalanx");
    expect(termsOf(fight, 20, 10)).toEqual({ "2 rear-rank pikes": -2 });
  });

  test("rear-rank pikes do not reach a striker at the side, and a choked one reaches no one", () => {
    expect(termsOf(arena([file, [sword([1, 0], 5)]]), 20, 10)).toEqual({ "from the side": 2 });
    const choked = file.with(2, hoplite(2, { chokeUp: 2 }));
    expect(termsOf(arena([choked, [sword([0, -1], 3)]]), 20, 10)).toEqual({ "1 rear-rank pike": -1 });
  });

  test("moves as a body, keeping its ranks and pikes", () => {
    const fight = act(arena([file, [far]]), "moveBody", { id: 11, to: [0, -1] });
    expect(
      [10, 11, 12].map((id) => [
        spotOf(fight, id).at[1],
        figureOf(fight, id).rank,
        figureOf(fight, id).extension,
      ]),
    ).toEqual([
      [-2, 1, 0],
      [-1, 2, 1],
      [0, 3, 2],
    ]);
  });
});

describe("an Assyrian pair", () => {
  const pikeman = (figure) =>
    man("assyrian-pike dagger", [0, 0], 0, { shield: "wicker-shield", posture: "kneeling", ...figure });
  const pair = (foe) => arena([[pikeman(), bow([0, 1], 0)], [foe]]);

  test("is a kneeler with that pike and shield, and a bow behind him that faces alike", () => {
    const pairs = (...men) => figureOf(arena([men, [far]]), 11).pair;
    expect(pairs(pikeman(), bow([0, 1], 0))).toBe("archer");
    for (const figure of [{ posture: "standing" }, { shieldState: "slung" }, { shield: "small-shield" }])
      expect(pairs(pikeman(figure), bow([0, 1], 0))).toBe("none");
    for (const other of [bow([0, 1], 1), bow([1, 0], 0), man("sling", [0, 1], 0)])
      expect(pairs(pikeman(), other)).toBe("none");
  });

  test("the archer shoots over his pikeman with no roll", () => {
    const { log } = actOn(allMoved(pair(sword([0, -4], 3))), "attack", { id: 11, target: 20 }, MISS);
    expect(log.at(-1)).toContain("archer of a pair");
  });

  test("the pikeman turns by one facing a turn, and must stand for anything but a strike", () => {
    const turned = act(pair(far), "face", { id: 10, facing: 1 });
    expect(() => act(turned, "face", { id: 10, facing: 2 })).toThrow("one facing a turn");
    expect(() => go(pair(far), 10, [0, 0], { facing: 3 })).toThrow("one facing a turn");
    expect(deedsFor(allMoved(pair(far)), 10)).toEqual(["stand"]);
    expect(aimsOf(allMoved(pair(sword([0, -1], 3))), 10)).toHaveLength(1);
  });

  test("shield and cover hold from the front alone", () => {
    const shot = (from, facing, target) => {
      const { needed, stops } = aimAt(pair(bow(from, facing)), 20, target).plan;
      return [needed.value, stops.value];
    };
    expect([shot([0, -3], 3, 10), shot([0, -3], 3, 11)]).toEqual([
      [8, 1],
      [10, 1],
    ]);
    expect([shot([3, 0], 5, 10), shot([0, 4], 0, 11)]).toEqual([
      [12, 0],
      [12, 0],
    ]);
    expect(goOf(allMoved(pair(bow([0, -3], 3))), OWNER, 20).acting.attacks[0].terms).toContain(
      "foe in an Assyrian pair",
    );
  });
});
