// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { options } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { ArenaMap } from "../../../../src/games/melee/arena/ArenaMap";
import { CounterArt } from "../../../../src/games/melee/arena/art";
import { ahead, at, boxOf } from "../../../../src/games/melee/arena/geometry";
import { hexesWithin } from "../../../../src/rules/melee/arena/hexes";

afterEach(cleanup);

const RADIUS = 4;
const piece = (id, hex, more) => ({
  ...{ id, at: hex, facing: 0, side: 1, posture: "standing", extension: 0, choked: false, reach: 0 },
  ...more,
});
const marksOf = (...pieces) => ({
  field: { radius: RADIUS, pieces },
  faces: pieces.map(({ id, side }) => ({ id, name: `Man ${id}`, people: "hoplite", side, number: id })),
});
const map = () => screen.getByRole("application", { name: "Map" });

function press(...keys) {
  for (const key of keys) fireEvent.keyDown(map(), { key });
  return document.querySelector("[aria-live]").textContent;
}

// With no layout, the camera stays at its first scale, and the drawing at the corner of the page.
function tap([x, y]) {
  const [left, top] = boxOf(RADIUS);
  fireEvent.click(map(), { clientX: (x - left) * 1.1, clientY: (y - top) * 1.1 });
}

test("the arrows reach every hex and never leave the arena", () => {
  render(<ArenaMap {...marksOf()} />);
  const seen = new Set();
  const sweep = (key) => Array.from({ length: 2 * RADIUS + 1 }, () => seen.add(press(key)));
  sweep("ArrowLeft");
  for (let column = 0; column <= 2 * RADIUS; column++) {
    sweep("ArrowUp");
    sweep("ArrowDown");
    press("ArrowRight");
  }
  expect(seen).toEqual(new Set(hexesWithin(RADIUS).map((hex) => `Hex ${hex.join(" ")}`)));
});

test("figures, shades, points and weapons are spoken", () => {
  const marks = marksOf(
    piece(1, [0, 2], { reach: 2, extension: 1 }),
    piece(2, [0, -1], { side: 2, posture: "prone" }),
  );
  const shades = [{ grade: 0, name: "Charge", hexes: [[0, 0]] }];
  render(<ArenaMap {...marks} selected={1} shades={shades} lying={[{ at: [0, 0], name: "Dagger" }]} />);
  expect(press()).toBe("Man 1, selected, facing north, extension 1. Hex 0 2");
  expect(press("ArrowUp", "ArrowUp")).toBe(
    "Hex 0 0, Charge, 2 from Man 1, under 1 point, Dagger on the ground",
  );
  expect(press("p")).toMatch(/^Man 2, prone/);
});

test("an elephant and each rider in one hex can be picked, by key and by tap, and a body lies under the living", () => {
  const onPick = vi.fn();
  const riders = [2, 3].map((id) => piece(id, [0, 1], { rides: 1 }));
  const others = [piece(4, [3, 0], { posture: "body" }), piece(5, [3, 0])];
  render(<ArenaMap {...marksOf(piece(1, [0, 0], { big: true }), ...riders, ...others)} onPick={onPick} />);
  press("Enter", "n", "Enter", "n", "Enter", "n", "Enter");
  for (const point of [[0, 20], [-10, 40], [10, 40], at([3, 0]), at([-3, 0]), at([5, 0])]) tap(point);
  expect(onPick.mock.calls.map(([, id]) => id)).toEqual([1, 2, 3, 5, 1, 2, 3, 5, undefined]);
});

test("a handle has its whole hex, but leaves a friend to be picked", () => {
  const [onPick, onFace] = [vi.fn(), vi.fn()];
  render(<ArenaMap {...marksOf(piece(1, [0, 0]), piece(2, [0, 1]))} selected={1} {...{ onPick, onFace }} />);
  for (const point of [ahead([0, 0], 1, 1.3), ahead([0, 0], 3, 0.7), at([0, 1])]) tap(point);
  press("l", "R");
  expect(onFace.mock.calls.flat()).toEqual([1, 3, 5, 1]);
  expect(onPick.mock.calls).toEqual([[[0, 1], 2]]);
});

test("of 40 counters, only the one that moved is drawn again", () => {
  const crowd = (last) =>
    marksOf(
      ...hexesWithin(RADIUS)
        .slice(0, 39)
        .map((hex, id) => piece(id + 1, hex)),
      piece(40, last),
    );
  const { rerender } = render(<ArenaMap {...crowd([4, 0])} />);
  const before = options.diffed;
  const drawn = [];
  options.diffed = (node) => {
    if (node.type === CounterArt) drawn.push(node.props.number);
    before?.(node);
  };
  rerender(<ArenaMap {...crowd([4, -1])} selected={3} />);
  options.diffed = before;
  expect(drawn).toEqual([40]);
});
