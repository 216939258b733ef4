import { fireEvent, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { exampleFirefight } from "../../../src/rules/traveller/firefight/example";
import { amend } from "../../../src/rules/traveller/firefight/fighters";
import { button, tap } from "../../support/at-once";
import { openSheet } from "../../support/harness";

const [LIEUTENANT, TROOPER] = [3, 4];
async function show(fight = exampleFirefight()) {
  await openSheet("firefight", fight);
  await screen.findByRole("list", { name: "Range bands" });
}

test("a shot is the target and Fire, even at the target already offered, and then the next is up", async () => {
  await show();
  tap(/^Pirate 1, target/);
  expect(screen.queryByRole("dialog")).toBeNull();
  tap(/^Pirate 3,/);
  expect(button(/^Lieutenant → Pirate 3/).textContent).toContain("3+ · 97%");
  tap("Fire");
  expect(button("Lieutenant, acted")).toBeTruthy();
  expect(button("Trooper 1, up")).toBeTruthy();
});

test("a burst's neighbours are ticked, and are forgotten with the gun", async () => {
  await show();
  tap("Trooper 1");
  tap(/^Trooper 1 → Pirate 1 \+2/);
  fireEvent.click(screen.getByLabelText("Also at Pirate 2"));
  tap("Close");
  expect(screen.getAllByRole("button", { name: /, neighbour/ })).toHaveLength(1);
  tap("Weapon");
  tap("Cutlass");
  expect(screen.queryByRole("button", { name: /, neighbour/ })).toBeNull();
});

test("a blade out of reach says why, closes in, and can be overruled", async () => {
  await show();
  tap(/^Pirates/);
  tap("Close in");
  tap(/no attack at medium range/);
  tap("Strike anyway");
  expect(button(/^Pirate 1, acted/)).toBeTruthy();
  expect(button(/^Pirate 2, up/)).toBeTruthy();
});

test("a side runs as one, and the round ends once all have acted", async () => {
  await show();
  tap(/^Pirates/);
  tap("Move");
  tap("Whole side");
  tap("Run down 2");
  expect(screen.getAllByRole("listitem")).toHaveLength(1);
  tap("Move");
  tap("Whole side");
  tap("All evade");
  tap("End round");
  expect(button("Lieutenant, up")).toBeTruthy();
});

test("an empty gun offers Reload", async () => {
  const fight = exampleFirefight();
  fight.fighters[0].sheet.gear[0].fired = 50;
  await show(fight);
  tap("Reload");
  expect(button("Lieutenant, acted")).toBeTruthy();
});

test("a player places her own wounds before the next round", async () => {
  const fight = amend(exampleFirefight(), TROOPER, { player: true });
  fight.fighters[1].sheet.bloodied = true;
  await show({ ...fight, falling: [{ on: TROOPER, lots: [3, 2] }] });
  tap("End the round now");
  tap("On Dex 10");
  tap("On Dex 7");
  tap("Trooper 1");
  expect(button(/^Details of Trooper 1/).textContent).toContain("Dex 5/10");
});

test("cover and darkness change the number", async () => {
  await show(amend(exampleFirefight(), LIEUTENANT, { player: true }));
  tap(/^Lieutenant →/);
  fireEvent.click(screen.getByLabelText("In cover"));
  expect(screen.getByRole("dialog").textContent).toContain("7+ · 58%");
  fireEvent.click(screen.getByLabelText("Darkness"));
  expect(screen.getByRole("dialog").textContent).toContain("16+");
});

test("anyone moves or evades before the first shot, and that counts against it", async () => {
  await show();
  tap("Moves first");
  tap(/^Pirate 1,/);
  tap("Evade");
  tap(/^Pirate 3,/);
  tap("Walk up 1");
  tap("To the attacks");
  tap(/^Pirate 1, .*evading/);
  expect(button(/^Lieutenant → Pirate 1/).textContent).toContain("5+");
  tap("Fire");
  expect(screen.queryByRole("button", { name: "Moves first" })).toBeNull();
});

test("a move that was left unmade is not offered again in the next round", async () => {
  await show();
  tap("Move");
  tap("End the round now");
  expect(button("Fire")).toBeTruthy();
});

test("a side that slips away has not lost", async () => {
  await show({ ...exampleFirefight(), surprise: { side: 1, noise: false } });
  tap("Slip away");
  expect(screen.getByText("Slipped away: Defenders")).toBeTruthy();
  expect(screen.queryByText(/Last standing/)).toBeNull();
});

test("an unrevealed fighter is marked, and his card reveals him", async () => {
  await show(amend(exampleFirefight(), LIEUTENANT, { revealed: false }));
  expect(button("Lieutenant, up, unrevealed").querySelector(".mark").textContent).toBe("?");
  tap(/^Details of Lieutenant/);
  fireEvent.click(await screen.findByLabelText("Revealed to the players"));
  expect(button("Lieutenant, up")).toBeTruthy();
});
