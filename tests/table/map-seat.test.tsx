import { act, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { Results } from "../../src/features/table/seat/Results";
import { MapSeat } from "../../src/games/melee/fight/table/MapSeat";
import { Seat } from "../../src/games/melee/fight/table/Seat";
import { scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { seatMap } from "../../src/rules/melee/arena/table";
import { amend } from "../../src/rules/melee/fight/fighters";
import { addTroops } from "../../src/rules/melee/fight/joining";
import { newFight } from "../../src/rules/melee/fight/sides";
import { tableView } from "../../src/rules/melee/fight/table";
import { WATCHER } from "../../src/rules/seat";
import { SlotsContext } from "../../src/ui/bar";
import { showProblem } from "../../src/ui/notice";
import { playing } from "../rules/melee/fight/support";

vi.mock("../../src/games/melee/arena/ArenaMap", () => ({
  ArenaMap: ({ faces, selected, onPick }) =>
    faces.map(({ id, name }) => (
      <button type="button" key={id} aria-pressed={id === selected} onClick={() => onPick([0, 0], id)}>
        {name}
      </button>
    )),
}));
afterEach(() => vi.useRealTimers());

const duel = scenarioFight("duel");
const [greek, assyrian] = duel.fighters;

/** Gives what the line under the map says. */
function showSeat(fight, seat) {
  const next = document.createElement("div");
  render(
    <SlotsContext.Provider value={{ main: null, beside: null, next }}>
      <MapSeat view={seatMap(fight, seat)} pending={[]} />
    </SlotsContext.Provider>,
  );
  return () => next.querySelector("small").textContent;
}
const ringed = () => screen.queryByRole("button", { pressed: true })?.textContent;

test("a waiting player's figure is ringed, and a tap on a foe tells his looks alone", () => {
  const line = showSeat(duel, playing(greek.id));
  expect([ringed(), line()]).toEqual(["Hoplite", "Hoplite: ST 12 of 12 · adjDX 7 · MA 5"]);
  fireEvent.click(screen.getByText(assyrian.figure.name));
  expect(ringed()).toBe(assyrian.figure.name);
  expect(line()).toMatch(/: Unhurt\. \D+$/);
});

test("a player whose figure is dead is told so", () => {
  const dead = amend(duel, greek.id, { figure: { ...greek.figure, hits: 20 } });
  expect(showSeat(dead, playing(greek.id))()).toMatch(/^Hoplite: Dead/);
  expect(ringed()).toBeUndefined();
});

test("a watcher sees no turn before the fight begins", () => {
  expect([showSeat(duel, WATCHER)(), ringed()]).toEqual(["Setting up", undefined]);
});

test("with miniatures, a seat numbers an elephant's crew as the referee does", () => {
  const { after } = addTroops(newFight(), 1, [{ count: 1, people: "elephant" }]);
  const { container } = render(<Seat view={tableView(after, WATCHER)} pending={[]} />);
  expect([...container.querySelectorAll("svg text")].map((each) => each.textContent).join("")).toBe("151234");
});

test("a refusal gives way to a newer result once it could be read", () => {
  vi.useFakeTimers();
  const { rerender } = render(<Results results={[{ at: 1, verdict: "Moved" }]} />);
  act(() => showProblem("Not there."));
  act(() => void vi.advanceTimersByTime(60_000));
  rerender(<Results results={[{ at: 2, verdict: "Hit for 7" }]} />);
  expect(screen.getByRole("alert").textContent).toBe("Not there.");
  act(() => void vi.advanceTimersByTime(4000));
  expect(screen.queryByRole("alert")).toBeNull();
  screen.getByText("Hit for 7");
});
