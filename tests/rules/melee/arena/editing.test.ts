import { describe, expect, test } from "vitest";
import { onMap } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { STANDARD_RULES } from "../../../../src/rules/melee/editions";
import { withFigure } from "../../../../src/rules/melee/fight/fighters";
import { handBack } from "../../../../src/rules/melee/fight/handback";
import { addTroops } from "../../../../src/rules/melee/fight/joining";
import { outfit } from "../../../../src/rules/melee/kit";
import {
  act,
  allActed,
  allMoved,
  arena,
  attack,
  body,
  deed,
  elephant,
  figureOf,
  HIT,
  nextTurn,
  plain,
  spotOf,
  sword,
} from "./support";

const change = (fight, id, changes) => onMap(withFigure(fight, id, { ...figureOf(fight, id), ...changes }));

describe("a change in the middle of a turn", () => {
  const three = arena([[sword([0, 1], 0)], [sword([0, 0], 3)], [sword([5, 0], 0)]]);

  test("a side that is taken out does not hold up the order, or the move", () => {
    const choosing = plain(act(three, "openTurn", { ending: 1 }, [3, 2, 6]), "remove", { id: 30 });
    expect(stageOf(choosing)).toEqual({ is: "choosing", side: 1, places: [0, 1] });
    expect(stageOf(plain(three, "remove", { id: 10 }))).toEqual({ is: "moving", side: 2 });
  });

  test("the go passes on from one who is taken out or killed", () => {
    const acting = allMoved(change(three, 10, { dx: 14 }));
    expect(stageOf(acting).id).toBe(10);
    for (const fight of [plain(acting, "remove", { id: 10 }), change(acting, 10, { hits: 20 })])
      expect(stageOf(allActed(fight))).toEqual({ is: "retreats", pushes: [] });
  });

  test("hand to hand ends when one of the two leaves, dies, is stood up or changes sides", () => {
    const down = deed(
      allMoved(change(three, 20, { armor: "leather" })),
      10,
      { is: "grapple", target: 20 },
      [1],
    );
    expect(figureOf(plain(down, "standUp", { id: 20 }), 10).grappling).toBe(false);
    const turncoat = plain(down, "changeSide", { id: 20, side: 1 });
    for (const fight of [plain(down, "remove", { id: 20 }), change(down, 20, { hits: 20 }), turncoat])
      expect(figureOf(fight, 10).grappling).toBe(false);
    expect(spotOf(turncoat, 10).at).not.toEqual(spotOf(turncoat, 20).at);
  });

  test("a newcomer, and a body that comes round under someone, each get a hex", () => {
    const start = arena([[sword([0, 4], 0), body([0, 4])], [sword([0, 0], 3)]]);
    const fight = onMap(
      addTroops(change(start, 11, { hits: 0 }), 1, [{ count: 1, people: "hoplite" }]).after,
    );
    expect(spotOf(fight, 10).at).toEqual([0, 4]);
    expect(new Set(fight.fighters.map(({ spot }) => spot.at.join())).size).toBe(4);
  });

  test("riders fall from an elephant that is laid down", () => {
    const start = arena([elephant([0, 0], 0), [sword([0, -8], 3)]]);
    const fight = allMoved(plain(start, "posture", { id: 10, posture: "prone" }));
    expect(figureOf(fight, 11)).toMatchObject({ mount: "none", posture: "fallen" });
  });

  test("riders get down from an elephant that is made a man", () => {
    const start = arena([elephant([0, 0], 0), [sword([0, -8], 3)]]);
    const fight = change(start, 10, outfit(figureOf(start, 10), "hoplite", start.rules));
    expect(fight.fighters.filter(({ figure }) => figure.mount !== "none")).toEqual([]);
    expect(new Set(fight.fighters.map(({ spot }) => spot.at.join())).size).toBe(7);
  });
});

test("a warrior takes home his wounds and experience, and nothing of the map or of what he picked up", () => {
  const { figure } = sword([0, 0], 0);
  const warrior = { ...figure, rules: STANDARD_RULES, notes: "" };
  const source = { id: "w", hits: 0, broken: [], handedBack: false };
  let fight = allMoved(arena([[{ ...sword([0, 1], 0), source }], [sword([0, 0], 3), body([1, 1])]]));
  fight = attack(deed(fight, 10, { is: "pick-up", from: 21, slot: 0 }), 20, 10, [...HIT, 1, 2]);
  fight = attack(allMoved(nextTurn(fight)), 10, 20, [6, 6, 6]);
  expect(figureOf(fight, 10).weapons).toMatchObject([
    { lies: [0, 1] },
    {},
    { id: "shortsword", broken: true },
  ]);
  const { others } = handBack(plain(fight, "endFight", {}), new Map([["w", warrior]]), [10], () => true);
  expect(others.get("w").made.after).toEqual({
    ...warrior,
    hits: 2,
    experience: 50,
    receipts: [expect.anything()],
  });
});
