import { expect, test } from "vitest";
import * as z from "zod/mini";
import { actionOn, noArgs, perform } from "../../src/rules/action";
import { report } from "../../src/rules/report";
import { isOwner, OWNER, plays, READER, WATCHER } from "../../src/rules/seat";

const action = actionOn();
const actions = {
  race: action({
    args: z.strictObject({ horse: z.enum(["bay", "grey"]) }),
    may: (_, seat, { horse }) => plays(seat, horse),
    label: () => "Race",
    *run(track, { horse }) {
      return report({ ...track, [horse]: track[horse] + (yield { dice: 2, why: "Pace" }) });
    },
  }),
  reset: action({
    args: noArgs,
    may: (_, seat) => isOwner(seat),
    label: () => "Reset",
    run: () => report({ bay: 0, grey: 0 }),
  }),
};
const track = { bay: 1, grey: 2 };
const race = { name: "race", args: { horse: "bay" }, dice: [{ dice: 2, why: "Pace", total: 7 }] };
const bay = { role: "player", plays: ["bay"] };

test("a request that has been through JSON is carried out, with dice or without", () => {
  expect(perform(actions, track, bay, JSON.parse(JSON.stringify(race))).after).toEqual({ bay: 8, grey: 2 });
  expect(perform(actions, track, OWNER, { name: "reset", args: {}, dice: [] }).after.bay).toBe(0);
});

test.each([
  ["an unknown name", bay, { ...race, name: "constructor" }, "no act called “constructor”"],
  ["a bad argument", bay, { ...race, args: { horse: "pink" } }, "“horse”"],
  ["another's figure", bay, { ...race, args: { horse: "grey" } }, "not yours"],
  ["a watcher", WATCHER, race, "not yours"],
  ["a reader", READER, race, "not yours"],
  [
    "a total that the dice cannot make",
    bay,
    { ...race, dice: [{ ...race.dice[0], total: 13 }] },
    "cannot make",
  ],
  ["missing dice", bay, { ...race, dice: [] }, "Roll again"],
  ["no request at all", bay, "race", "not a request"],
])("%s is refused", (_, seat, request, words) => {
  expect(() => perform(actions, track, seat, request)).toThrow(words);
});
