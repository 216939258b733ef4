import { expect, test } from "vitest";
import { kind } from "../../../src/games/tartars/kind";
import { correct } from "../../../src/rules/tartars/correct";
import { withMan } from "../../../src/rules/tartars/counters";
import { differencesOf } from "../../../src/transfer/differences";
import { ask, started } from "../../rules/tartars/support";
import { unwordedFields } from "../../support/fields";

test("two copies differ in the sheet's own words", () => {
  const game = started({ shockAndDoubt: true });
  const hit = ask(game, "takeOff", { id: "M2", track: "vitality", points: 5 }).after;
  expect(differencesOf(kind, game, hit)).toEqual([
    { field: "Martyr 2 vitality", mine: "7 of 7", theirs: "2 of 7" },
    { field: "Martyr 2 in shock", mine: "none", theirs: "2 turns" },
  ]);
});

test("everything that an open game stores has its words", () => {
  const aimed = ask({ ...kind.example(), way: "open" }, "finishMoving").after;
  const rich = correct(aimed, "T4", "resistance", 0).after;
  expect(Math.min(rich.orders.length, rich.lastTurn.shots.length)).toBeGreaterThan(0);
  // No sheet shows a dead man's shock or fording.
  const ofTheDead = Object.entries(rich.men).flatMap(([id, { dead }]) =>
    dead ? [`men.${id}.stunned`, `men.${id}.forded`] : [],
  );
  expect(unwordedFields(kind, rich)).toEqual(ofTheDead);
});

test.each([
  ["pass", ["T1", "M1"]],
  ["app", ["M1"]],
])("played as %s, the numbers of %o leave no trace", (way, ids) => {
  const game = started({ way });
  for (const id of ids) {
    const other = withMan(game, id, { vitality: { start: 11, left: 3 } });
    expect(kind.fieldsOf(other)).toEqual(kind.fieldsOf(game));
  }
});
