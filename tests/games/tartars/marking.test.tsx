import { fireEvent, screen, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { scripted } from "../../../src/rules/procedure";
import { begin, newGame } from "../../../src/rules/tartars/setup";
import { rollTurn } from "../../../src/rules/tartars/turn";
import { ask, declared, started } from "../../rules/tartars/support";
import { tap } from "../../support/at-once";
import { openSheet } from "../../support/harness";

const show = (value, editing = false) => openSheet("tartars-game", value, { editing });
const press = (...keys) => {
  for (const key of keys) fireEvent.keyDown(screen.getByRole("application", { name: "Map" }), { key });
};

test("picking a man who has moved, then a hex, moves him and no other", async () => {
  const start = started({ onScreen: true });
  const game = await show(start);
  press("ArrowDown", "Enter");
  const first = game.value.men.T1.hex;
  tap("End move", "Back to moving");
  press("p", "Enter");
  expect(screen.getByText("Move Tartar 1 again")).toBeTruthy();
  press("ArrowDown", "Enter");
  expect(game.value.men.T1.hex).toBeGreaterThan(first);
  expect(game.value.men.T1.movedFrom).toBe(start.men.T1.hex);
  expect(game.value.men.T2).toEqual(start.men.T2);
  expect(screen.getByText("Move Tartar 2")).toBeTruthy();
  press("p", "Enter");
  tap("Put back");
  expect(game.value.men).toEqual(start.men);
});

test("while hits are announced, a man's row and 4 takes 4 off", async () => {
  const game = await show(started({ way: "own", mine: "martyrs" }, () => 11));
  tap(/^Martyr 2 vitality/, "4");
  expect([game.value.step, game.value.men.M2.vitality]).toEqual(["listen", { start: 11, left: 7 }]);
});

test("on a physical board, one target's woods do not carry over to another", async () => {
  const order = { actor: "T1", target: "M1", range: 3, from: "hill", to: "woods", woodsBetween: true };
  const game = await show(declared(started({ terrain: true }), [order]));
  tap(/Bow at Martyr 1/, "4");
  expect(game.value.orders).toMatchObject([{ ...order, range: 4 }]);
  tap(/Bow at Martyr 1/);
  fireEvent.click(within(screen.getByRole("dialog")).getByRole("radio", { name: "Martyr 2" }));
  tap("4");
  expect(game.value.orders).toMatchObject([{ target: "M2", from: "hill", to: "clear", woodsBetween: false }]);
});

test("set-up asks for 2 to 12, lets 1 begin 12, and logs the number once", async () => {
  const game = await show(begin(newGame(), { way: "open" }).after, true);
  const box = screen.getByLabelText("Tartar 1 vitality");
  const type = (value) => fireEvent.input(box, { target: { value } });
  type("1");
  expect(screen.queryByRole("alert")).toBeNull();
  fireEvent.blur(box);
  expect(screen.getByRole("alert").textContent).toContain("from 2 to 12");
  expect(game.value.men.T1.vitality.start).toBeNull();
  type("9");
  type("12");
  expect((await game.log()).filter((line) => line.includes("Tartar 1"))).toEqual([
    "Tartar 1 vitality starts at 12.",
  ]);
});

test("a man who was only preached at can be converted, but not marked dead", async () => {
  const mine = ask(ask(started({ way: "own", mine: "martyrs" }), "finishListening").after, "endTurn").after;
  const sermon = declared(mine, [{ actor: "M1", target: "T3", range: 2 }]);
  await show(scripted(rollTurn(sermon), [6, 6, 3]).after);
  const offers = screen.getAllByRole("button", { name: /^(Mark|Convert) / });
  expect(offers.map(({ textContent }) => textContent)).toEqual(["Convert Tartar 3"]);
});
