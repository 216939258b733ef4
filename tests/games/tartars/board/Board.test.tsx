// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { Board } from "../../../../src/games/tartars/board/Board";
import { at, HEXES, nearest } from "../../../../src/games/tartars/board/geometry";
import { hexNamed, MAP, reach } from "../../../../src/rules/tartars/board";

afterEach(cleanup);

const hex = (name) => hexNamed(MAP, name);
const counters = [
  { id: "T1", hex: hex("0101"), moved: true },
  { id: "M2", hex: hex("1309"), shaken: true },
  { id: "C3", hex: hex("0404") },
];

function press(...keys) {
  for (const key of keys) fireEvent.keyDown(screen.getByRole("application", { name: "Map" }), { key });
  return document.querySelector("[aria-live]").textContent;
}

test("the keyboard walks the map, stops at its edge, and picks", () => {
  const onPick = vi.fn();
  render(<Board counters={counters} terrain onPick={onPick} />);
  expect(press("ArrowUp", "ArrowLeft")).toBe("Hex 0101, woods, Tartar 1, moved");
  expect(press("ArrowDown", "ArrowRight", "Enter")).toBe("Hex 0202, clear");
  expect(onPick.mock.calls).toEqual([[hex("0202")]]);
});

test("N and P cycle the counters, and terrain that is off goes unsaid", () => {
  render(<Board counters={counters} terrain={false} targets={[{ id: "C3", label: "7+" }]} />);
  expect(press("n")).toBe("Hex 1309, Martyr 2, shocked");
  expect(press("N")).toBe("Hex 0404, Convert 3, target 7+");
  expect(press("n")).toContain("Tartar 1");
  expect(press("p")).toContain("Convert 3");
});

test("the cursor starts on the selection, and fords are marked and announced", () => {
  const reachable = reach(MAP, { from: hex("1309"), points: 7, occupied: [], terrain: true });
  render(<Board counters={counters} terrain selected="M2" reachable={reachable} />);
  expect(press()).toContain("Martyr 2, selected");
  expect(screen.getAllByText("ford")).toHaveLength(2);
  expect(press("ArrowDown")).toBe("Hex 1310, clear, by the stream, reached by fording");
  expect(press("ArrowUp", "ArrowUp")).toBe("Hex 1308, clear, in reach for 1");
});

test("a point just inside a hex's corner belongs to that hex", () => {
  expect(HEXES.map((each) => nearest(at(each, [1, 1], 0.95), HEXES, 24))).toEqual(HEXES);
  expect(nearest([-50, -50], HEXES, 24)).toBeUndefined();
});

test("the caption that shows is brief, and screen readers get the whole", () => {
  render(<Board counters={counters} terrain selected="T1" />);
  expect(screen.getByText("Hex 0101, woods, T1").getAttribute("aria-hidden")).toBe("true");
  expect(press()).toBe("Hex 0101, woods, Tartar 1, selected, moved");
});
