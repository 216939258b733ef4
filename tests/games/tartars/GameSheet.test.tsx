import { fireEvent, screen, waitFor } from "@testing-library/preact";
import { expect, test } from "vitest";
import { kind } from "../../../src/games/tartars/kind";
import { button, tap, type } from "../../support/at-once";
import { openedId, openRecord, openSheet } from "../../support/harness";

const show = (value, editing = false) => openSheet("tartars-game", value, { editing });
const row = (name) => screen.getByRole("listitem", { name }).textContent;

const numbers = () => screen.queryAllByRole("button", { name: /\d+ of \d+$/ });
const open = async (way) => {
  const game = await show(kind.create(), true);
  tap(new RegExp(`^${way}`));
  return game;
};

test("one tap starts a game behind the curtain, and each player sees one sheet", async () => {
  await show(kind.create(), true);
  tap("Roll and start");
  expect(numbers()).toHaveLength(0);
  tap("Play the Tartars");
  expect(numbers()).toHaveLength(10);
  tap("End move", "Skip attacks", "Pass the phone");
  expect(numbers()).toHaveLength(0);
  tap("Play the Martyrs");
  expect(numbers()).toHaveLength(5);
});

test("typed numbers are kept, the rest are rolled, and a mistyped one is refused", async () => {
  await open("My side only");
  tap("Type my own numbers");
  type("Tartar 1 vitality", "13");
  expect(screen.getByRole("alert").textContent).toContain("Too high");
  type("Tartar 1 vitality", "11");
  tap("Roll the rest", "Finish set-up");
  expect(button("Tartar 1 vitality 11 of 11")).toBeTruthy();
});

test("in the open game points come off directly, down to the ending", async () => {
  const game = await open("Open");
  tap("Roll and start", /^Tartar 3 resistance/, "12");
  expect(row("Tartar 3")).toContain("Converted");
  for (const number of [1, 2, 4, 5]) tap(new RegExp(`^Tartar ${number} vitality`), "Behead him");
  expect(row("Tartar 4")).toContain("Beheaded");
  expect(screen.getAllByRole("heading")[0].textContent).toBe("The Martyrs win");
  tap("Play again");
  await waitFor(() => expect(openedId()).toBeTruthy());
  game.unmount();
  await openRecord(openedId());
  expect(button(/^Open/).getAttribute("aria-pressed")).toBe("true");
});

test("a number is corrected by hand", async () => {
  await show(kind.example(), true);
  tap(/^Martyr 3 vitality/, "1", "Play");
  expect(row("Martyr 3")).toMatch(/^M31/);
});

test("ending the move suggests targets, and one can be taken back", async () => {
  await show(kind.example());
  tap("End move");
  const orders = () => screen.getAllByRole("button", { name: /needs \d+ at \d+ hex(es)?.*%/ });
  const before = orders().length;
  fireEvent.click(orders()[0]);
  tap("Hold back");
  expect(orders()).toHaveLength(before - 1);
});

test("on a physical board, the ground changes the number needed", async () => {
  await open("Open");
  for (const name of ["On-screen board", "Terrain"]) fireEvent.click(screen.getByRole("checkbox", { name }));
  tap("Roll and start", "Tartar 1 Choose a target");
  fireEvent.click(screen.getAllByRole("radio", { name: "Hill" })[0]);
  tap("7");
  expect(button(/Bow at Martyr 1/).textContent).toContain("needs 6 at 7 hexes (from a hill −2) 72%");
});
