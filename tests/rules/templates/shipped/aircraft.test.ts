import { expect, test } from "vitest";
import { playExample, playNew } from "../../../support/shipped";

const fire = (plane, dice = []) => plane.press("fire", dice, { row: plane.field("fire").row }).verdict;
const setGun = (plane, values) => plane.set(values, plane.field("fire").row);

function atMiddle(values = {}) {
  const plane = playExample("aircraft").set(values);
  plane.press("showFirst");
  return plane;
}

test.each([
  [2, 300, [0, 0, 0]],
  [7, -500, [7, 3, 4]],
  [7, 250, [5, 2, 3]],
])("speed %d and a climb of %d give these points and halves", (newSpeed, climb, points) => {
  const plane = playNew("aircraft", { newSpeed, climb });
  expect(plane.values("points", "firstHalf", "secondHalf")).toEqual(points);
});

test("each half is secret until it is shown, and the next turn's is secret again", () => {
  const plane = playExample("aircraft").set({ newSpeed: 8 });
  expect(plane.seen("speed")).toEqual(["7"]);
  expect(plane.says("showFirst")).toBe("Speed 8 at 2,100 m | Ahead 2");
  plane.set({ move2: "Left 3" });
  expect(["move1", "move2", "climb"].map((id) => plane.seen(id))).toEqual([["Ahead 2"], [], []]);
  expect(plane.says("showSecond")).toBe("Speed 8 at 2,300 m | Left 3");
  expect(plane.seen("move2")).toEqual(["Left 3"]);
  expect(plane.says("next")).toBe("Turn 2 | Speed 8 at 2,300 m");
  expect(plane.values("climb", "move1")).toEqual([0, ""]);
  expect(plane.set({ move1: "Right 1" }).seen("move1")).toEqual([]);
});

test("a tailed plane moves openly, and one far from a foe flies a turn in one tap", () => {
  expect(playExample("aircraft").set({ tailed: true }).seen("move1")).toEqual(["Ahead 2"]);
  const far = playExample("aircraft").set({ near: false });
  expect(far.seen("climb")).toEqual(["300"]);
  expect(far.says("next")).toBe("Turn 2 | Speed 7 at 2,300 m");
});

test("the chart bounds speed, climb, dive, altitude and damage", () => {
  const plane = playExample("aircraft");
  for (const past of [{ newSpeed: 3 }, { newSpeed: 10 }, { climb: 350 }, { climb: -550 }, { damage: 11 }])
    expect(() => plane.set(past)).toThrow(/at (least|most)/);
  expect(() => plane.set({ ceiling: 2200 }).press("showFirst")).toThrow("0 to 2,200 m");
  expect(() => plane.set({ altitude: 100, climb: -200 }).press("showFirst")).toThrow("0 to");
  expect(plane.set({ damage: 10 }).value("down")).toBe("Shot down.");
});

test("guns fire once at the middle and once at the end, while they have ammunition", () => {
  expect(() => fire(playExample("aircraft"))).toThrow("middle and the end");
  const plane = setGun(atMiddle(), { ammo: 1 });
  expect(fire(plane)).toBe("Fires");
  expect(() => fire(plane)).toThrow("Already fired");
  plane.press("showSecond");
  expect(() => fire(plane)).toThrow("No ammunition");
});

test("firing twice in a row jams on 5–6, across the turn's end too", () => {
  const plane = atMiddle();
  fire(plane);
  plane.press("showSecond");
  expect(fire(plane, [4])).toBe("Fires");
  plane.press("next");
  plane.press("showFirst");
  expect(fire(plane, [5])).toBe("Jammed");
  plane.press("showSecond");
  expect(() => fire(plane)).toThrow("Jammed.");
  plane.press("next");
  plane.press("showFirst");
  expect(fire(setGun(plane, { state: "Ready" }))).toBe("Fires");
});

test("an unexpected manoeuvre jams for good but on 7, and costs a tail gunner 1", () => {
  expect(fire(atMiddle({ sudden: true }), [3, 4])).toBe("Fires");
  expect(fire(atMiddle({ sudden: true }), [4, 4])).toBe("Jammed for good");
  expect(fire(setGun(atMiddle({ sudden: true }), { tail: true }))).toBe("Fires at −1");
});

test("with tracking, a target that was not in the arc last turn is refused", () => {
  const plane = atMiddle({ tracking: true, inArc: true });
  expect(() => fire(plane)).toThrow("this turn and the last");
  expect(fire(plane.set({ wasInArc: true }))).toBe("Fires");
});
