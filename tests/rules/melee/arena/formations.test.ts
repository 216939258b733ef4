import { describe, expect, test } from "vitest";
import { ontoMap, withArrivals } from "../../../../src/rules/melee/arena/arrivals";
import { fieldOf, gap, hexesOf, isAfoot, isInside } from "../../../../src/rules/melee/arena/field";
import { formUp } from "../../../../src/rules/melee/arena/formations";
import { keyOf } from "../../../../src/rules/melee/arena/hexes";
import { homeOf, onMap } from "../../../../src/rules/melee/arena/settle";
import { withRadius } from "../../../../src/rules/melee/arena/size";
import { formPairs, formPhalanx, phalanxDepth } from "../../../../src/rules/melee/fight/formations";
import { withMiniatures } from "../../../../src/rules/melee/fight/ground";
import { addTroops } from "../../../../src/rules/melee/fight/joining";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { addSide, membersOf, newFight } from "../../../../src/rules/melee/fight/sides";
import { parseTroops } from "../../../../src/rules/melee/fight/troops";
import { actOn } from "../../../support/arena";

const joined = (fight, side, text) => addTroops(fight, side, parseTroops(text).value).after;

function lineUp(...sides) {
  const fight = sides.slice(2).reduce(addSide, newFight());
  return sides.reduce((so, text, at) => joined(so, fight.sides[at].id, text), fight);
}

const crowd = (sides, radius = 8) => onMap({ ...lineUp(...sides), arena: { radius } });
const afoot = (fight, side) => fieldOf(fight).pieces.filter((each) => each.side === side && isAfoot(each));
const hexes = (fight, side) => afoot(fight, side).map(({ at }) => at.join());
const each = (fight, side, key) => membersOf(fight, side).map(({ figure }) => figure[key]);

function expectLegal(fight) {
  const field = fieldOf(fightSchema.parse(fight));
  const filled = field.pieces.filter(isAfoot).flatMap(hexesOf);
  expect(new Set(filled.map(keyOf)).size).toBe(filled.length);
  expect(filled.every((hex) => isInside(field, hex))).toBe(true);
}

describe("a line", () => {
  test("runs square across the side's end, and moves no other side", () => {
    const before = crowd(["5 peltasts", "3 persians"]);
    const { after } = formUp(before, 1, "line");
    expect(hexes(after, 1)).toEqual(["-2,5", "-1,5", "0,4", "1,4", "2,3"]);
    expect(hexes(after, 2)).toEqual(hexes(before, 2));
    expect(hexes(formUp(after, 2, "line").after, 2)).toEqual(["1,-5", "0,-4", "-1,-4"]);
  });

  test("too long for the arena takes more ranks, at its own end", () => {
    const { after } = formUp(crowd(["39 peltasts", "persian"]), 1, "line");
    expectLegal(after);
    expect(afoot(after, 1).every(({ at: [q, r] }) => r + q / 2 > 0)).toBe(true);
  });
});

describe("a phalanx", () => {
  test("is as deep as its pikes reach, with each rank's pike out to the front", () => {
    const { after, log } = formUp(crowd(["9 hoplites"]), 1, "phalanx");
    expect(log).toEqual(["Side 1 formed a phalanx, 3 wide and 3 deep."]);
    expect(each(after, 1, "rank")).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
    expect(each(after, 1, "extension")).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
    expect(formUp(crowd(["10 macedonians"]), 1, "phalanx").log[0]).toContain("2 wide and 5 deep");
  });

  test("takes the depth that is asked for, and has the others on its wings", () => {
    const { after } = formUp(crowd(["6 hoplites, 2 peltasts"]), 1, "phalanx", 2);
    expect(each(after, 1, "rank").slice(0, 6)).toEqual([1, 1, 1, 2, 2, 2]);
    expect(hexes(after, 1).slice(6)).toEqual(["-2,5", "2,3"]);
  });
});

describe("pairs", () => {
  test("are of pike and bow for those with the kit, and a line stands them up again", () => {
    const { after, log } = formUp(crowd(["5 light assyrians"]), 1, "pairs");
    expect(log).toEqual(["Side 1 formed 2 pike-and-bow pairs."]);
    expect(each(after, 1, "pair")).toEqual(["pikeman", "archer", "pikeman", "archer", "none"]);
    expect(new Set(each(formUp(after, 1, "line").after, 1, "posture"))).toEqual(new Set(["standing"]));
  });

  test("are otherwise two abreast, with a hex between", () => {
    const { after } = formUp(crowd(["4 peltasts"]), 1, "pairs");
    expect(afoot(after, 1).map(({ at }) => at[0])).toEqual([-2, -1, 1, 2]);
  });
});

test("a formation that cannot be made says why", () => {
  const fight = crowd(["hoplite, 3 peltasts", "persian"]);
  expect(() => formUp(fight, 1, "phalanx")).toThrow("two men with a pike ready");
  expect(() => formUp(fight, 2, "pairs")).toThrow("two figures");
  expect(() => formUp(crowd(["hoplite"]), 2, "line")).toThrow("no one to form up");
  expect(() => formUp(crowd(["30 hoplites"]), 1, "phalanx", 1)).toThrow("no room");
  expect(() => formUp({ ...fight, turn: 1 }, 1, "line")).toThrow("has begun");
});

describe.each([
  ["eight sides", Array(8).fill("5 hoplites")],
  ["five sides with elephants", Array(5).fill("2 hoplites, elephant")],
  ["a herd", ["2 hoplites, 5 elephants", "8 macedonians"]],
  ["two armies", ["14 macedonians, elephant", "10 hoplites, 10 light assyrians"]],
])("40 figures as %s", (_, sides) => {
  test.each(["line", "phalanx", "pairs"])("all form a %s, out of touch with their foes", (formation) => {
    for (const radius of [8, 12]) {
      const start = crowd(sides, radius);
      const fight = start.sides.reduce((so, { id }) => formUp(so, id, formation).after, start);
      expect(fight.fighters).toHaveLength(40);
      expectLegal(fight);
      const pieces = fieldOf(fight).pieces.filter(isAfoot);
      for (const one of pieces) {
        expect(one.facing).toBe(homeOf(fight, one.side).facing);
        expect(pieces.filter((other) => other.side !== one.side && gap(one, other) <= 1)).toEqual([]);
      }
    }
  });

  test("fit the smallest arena", () => expectLegal(withRadius(ontoMap(lineUp(...sides)), 5)));
});

test("formations go onto the map and back to miniatures, until the fight begins", () => {
  const miniatures = formPairs(formPhalanx(lineUp("9 hoplites", "4 light assyrians"), 1, 2).after, 2).after;
  const map = ontoMap(miniatures);
  expect(Math.max(...each(map, 1, "rank"))).toBe(2);
  expect(each(map, 2, "pair").sort()).toEqual(["archer", "archer", "pikeman", "pikeman"]);
  const back = withMiniatures({ ...map, sides: map.sides.map((side) => ({ ...side, byApp: true })) });
  expect(JSON.stringify(fightSchema.parse(back))).not.toMatch(/arena|spot|byApp/);
  expect(phalanxDepth(back, 1)).toBe(2);
  expect(each(back, 2, "pair").sort()).toEqual(["archer", "archer", "pikeman", "pikeman"]);
  expect(() => withMiniatures({ ...map, turn: 1 })).toThrow("has begun");
  expect(() => ontoMap({ ...miniatures, turn: 1 })).toThrow("has begun");
});

test("a side that grows forms up again, unless it was placed by hand", () => {
  const grown = (fight) => onMap(withArrivals(fight, joined(fight, 1, "2 peltasts")));
  const three = ontoMap(lineUp("3 peltasts", "persian"));
  expect(hexes(grown(three), 1)).toEqual(["-2,5", "-1,5", "0,4", "1,4", "2,3"]);
  const placed = actOn(three, "place", { id: 3, at: [5, 0] }).after;
  expect(hexes(grown(placed), 1).slice(0, 3)).toEqual(hexes(placed, 1));
});

test("before the fight, a pikeman who is placed holds his pike as his new rank needs", () => {
  const behind = actOn(ontoMap(lineUp("2 hoplites")), "place", { id: 4, at: [0, 5] }).after;
  expect(each(behind, 1, "extension")).toEqual([0, 1]);
  expect(each(actOn(behind, "place", { id: 4, at: [4, 0] }).after, 1, "extension")).toEqual([0, 0]);
});

test("sides move with the arena's wall before the fight, and never in it", () => {
  const fight = ontoMap(lineUp("peltast", "persian"));
  expect(hexes(withRadius(fight, 12), 1)).toEqual(["0,6"]);
  const begun = { ...actOn(fight, "place", { id: 3, at: [0, 7] }).after, turn: 1 };
  expect(hexes(withRadius(begun, 12), 1)).toEqual(["0,7"]);
  expect(() => withRadius(begun, 5)).toThrow("outside");
});
