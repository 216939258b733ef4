import { describe, expect, test } from "vitest";
import { OWNER, READER, WATCHER } from "../../../src/rules/seat";
import { correct } from "../../../src/rules/tartars/correct";
import { curtained, exposes } from "../../../src/rules/tartars/curtain";
import { gameSchema } from "../../../src/rules/tartars/schema";
import { newGame } from "../../../src/rules/tartars/setup";
import { behead } from "../../../src/rules/tartars/shortcuts";
import { confirmEnding } from "../../../src/rules/tartars/victory";
import { view } from "../../../src/rules/tartars/view";
import { seatOf, started } from "./support";

/** The initials of the sides whose numbers a seat is given. */
function seen(game, seat) {
  const { counters, shows } = view(game, seat);
  const sides = [...new Set(counters.filter(({ tracks }) => tracks.length).map(({ side }) => side))];
  expect(Object.keys(shows).filter((side) => shows[side])).toEqual(sides);
  return sides.map((side) => side[0].toUpperCase()).join("");
}

const passed = started({ way: "pass" });
const SEATS = [OWNER, READER, seatOf("tartars"), seatOf("martyrs"), WATCHER];

test.each([
  ["a passed phone", passed, ["T", "T", "T", "M", ""]],
  ["a passed phone with the curtain down", curtained(passed), ["", "", "T", "M", ""]],
  ["an open game", started({}), ["TM", "TM", "T", "M", ""]],
  ["my side only", started({ way: "own", mine: "martyrs" }), ["M", "M", "", "M", ""]],
  ["a game against the app", started({ way: "app" }), ["T", "T", "T", "", ""]],
])("%s: what the owner, a reader, each player and a watcher see", (_name, game, expected) => {
  expect(SEATS.map((seat) => seen(game, seat))).toEqual(expected);
});

test("a watcher's view and a curtained one do not depend on any number, even a convert's", () => {
  const [low, high] = [3, 11].map(
    (points) =>
      correct(
        started({ way: "pass" }, () => points),
        "T1",
        "resistance",
        0,
      ).after,
  );
  expect(view(low, WATCHER)).toEqual(view(high, WATCHER));
  expect(view(curtained(low), OWNER)).toEqual(view(curtained(high), OWNER));
  expect(view(low, seatOf("martyrs"))).not.toEqual(view(high, seatOf("martyrs")));
});

test("only a passed phone has a curtain, and only secret sheets bring a warning", () => {
  const games = [newGame(), passed, ...["app", "own", "open"].map((way) => started({ way }))];
  expect(games.map((game) => Boolean(curtained(game)))).toEqual([false, true, false, false, false]);
  expect(games.map(exposes)).toEqual([
    undefined,
    expect.stringContaining("both sides' secret sheets"),
    expect.stringContaining("the app's secret sheet"),
    undefined,
    undefined,
  ]);
});

describe.each(["pass", "app"])("correcting one's own men to 0, played as %s", (way) => {
  const lastMan = ["T1", "T2", "T3", "T4"].reduce(
    (game, id) => correct(game, id, "vitality", 0).after,
    started({ way }),
  );
  const ended = correct(lastMan, "T5", "vitality", 0);

  test("ends the game but shows no enemy number, however the last man goes", () => {
    for (const made of [ended, correct(lastMan, "T5", "resistance", 0), behead(lastMan, "T5")]) {
      expect([made.after.step, seen(gameSchema.parse(made.after), OWNER)]).toEqual(["over", "T"]);
      expect(made.final).toBeFalsy();
      expect(exposes(made.after)).toBeDefined();
    }
    expect(seen(correct(ended.after, "T1", "resistance", 4).after, OWNER)).toBe("T");
    expect(() => correct(ended.after, "M1", "vitality", 1)).toThrow("for the other player");
  });

  test("can be corrected back", () => {
    const { after } = correct(ended.after, "T5", "vitality", 7);
    expect([after.step, after.endedByHand, seen(after, OWNER)]).toEqual(["move", undefined, "T"]);
  });

  test("shows both sheets once the ending is confirmed, and then nothing resumes it", () => {
    const { after, final } = confirmEnding(ended.after);
    expect([final, seen(after, OWNER), curtained(after), exposes(after)]).toEqual([
      true,
      "TM",
      undefined,
      undefined,
    ]);
    expect(() => correct(after, "T5", "vitality", 7)).toThrow("ended for good");
    expect(() => confirmEnding(lastMan)).toThrow("Not now");
  });
});
