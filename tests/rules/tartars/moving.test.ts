import { describe, expect, test } from "vitest";
import { hexNamed, MAP } from "../../../src/rules/tartars/board";
import { withMan } from "../../../src/rules/tartars/counters";
import { margin } from "../../../src/rules/tartars/margin";
import { movesFor } from "../../../src/rules/tartars/move";
import { movesInstead } from "../../../src/rules/tartars/moveAgain";
import { oddsOf } from "../../../src/rules/tartars/shot";
import { viewFor } from "../../../src/rules/tartars/view";
import { ask, started } from "./support";

const hex = (name) => hexNamed(MAP, name);
const placed = (places) =>
  Object.entries(places).reduce(
    (game, [id, name]) => withMan(game, id, { hex: hex(name) }),
    started({ onScreen: true }),
  );
const moved = (game, id, to, action = "move") => ask(game, action, { id, to: hex(to) }).after;

test("the same odds summed in two orders are equal, and different odds are not", () => {
  expect(margin(oddsOf("sword", 7).chance, oddsOf("bow", 7).chance)).toBe(0);
  expect(margin(oddsOf("bow", 11).chance, oddsOf("bow", 12).chance)).toBeCloseTo(2 / 36);
});

test.each(["0512", "0513", "0514", "0515"])(
  "a Tartar next to a Martyr is given the sword, not the bow at a man in %s",
  (other) => {
    const { after } = ask(placed({ T1: "0510", M1: other, M2: "0511" }), "finishMoving");
    expect(after.orders[0]).toMatchObject({ actor: "T1", target: "M2", action: "sword" });
  },
);

describe("changing a move", () => {
  const game = placed({ T1: "0101", T2: "0301" });
  const once = moved(game, "T1", "0108");

  test("after going back to moving, a man moves again from where he began", () => {
    const back = ask(ask(once, "finishMoving").after, "backToMoving").after;
    expect(movesInstead(viewFor(back, null), "T1")).toEqual(movesFor(viewFor(game, null), "T1"));
    expect(moved(back, "T1", "0203", "moveAgain")).toEqual(moved(game, "T1", "0203"));
    expect(() => moved(back, "T1", "0112", "moveAgain")).toThrow("Out of reach");
  });

  test("a man is put back as if he had never moved", () => {
    const { after, verdict } = ask(once, "moveAgain", { id: "T1", to: hex("0101") });
    expect([after, verdict]).toEqual([game, "Tartar 1 is put back"]);
    expect(() => moved(after, "T1", "0101", "moveAgain")).toThrow("Has not moved");
  });

  test("a move stands if a friend has taken the hex that it freed, or needed to cross it", () => {
    expect(() => moved(moved(once, "T2", "0101"), "T1", "0203", "moveAgain")).toThrow(
      "Tartar 2 stands where",
    );
    const file = moved(moved(placed({ T1: "0102", T2: "0101" }), "T1", "0303"), "T2", "0111");
    expect(() => moved(file, "T1", "0304", "moveAgain")).toThrow("Tartar 2 passed through");
  });
});
