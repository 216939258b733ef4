import { fireEvent, screen, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { kind } from "../../../../src/games/melee/fight/kind";
import { addWarrior } from "../../../../src/rules/melee/fight/joining";
import { newWarrior } from "../../../../src/rules/melee/kit";
import {
  eraseRecord,
  fillStorage,
  openSheet,
  readRecord,
  settle,
  storeRecord,
} from "../../../support/harness";

const tap = (name, scope = screen) => fireEvent.click(scope.getByRole("button", { name }));

/** A fight that is over, in which each of these stored warriors took 2 hits. */
async function endedWith(...names) {
  let fight = kind.example();
  const ids = [];
  for (const name of names) {
    const warrior = { ...newWarrior("hoplite"), name };
    ids.push(await storeRecord("warrior", warrior));
    fight = addWarrior(fight, 1, warrior, ids.at(-1)).after;
  }
  for (const { figure, source } of fight.fighters) if (source) figure.hits = 2;
  return { fight: { ...fight, ended: true }, ids };
}

const payments = async (id) => (await readRecord(id)).log.filter((line) => line.includes("Took 2 hits"));

test("the example is valid and summed up in a line", () => {
  expect(kind.summarize(kind.schema.parse(kind.example())).line).toBe("Turn 1 · 11 figures");
});

test("a mistyped troop is explained and stays in the box; taps add figures too", async () => {
  await openSheet("fight", kind.create());
  const side = within(screen.getByRole("region", { name: "Side 1" }));
  const box = side.getByLabelText("Who joins");
  fireEvent.input(box, { target: { value: "5 romans" } });
  fireEvent.submit(box.form);
  expect(screen.getByRole("alert").textContent).toContain("“romans”");
  expect(box.value).toBe("5 romans");
  tap("Pick a people", side);
  fireEvent.click(side.getByRole("radio", { name: "3" }));
  tap("Peltast");
  expect(side.getAllByRole("listitem")).toHaveLength(3);
});

test("a figure can be hidden, and can act out of order", async () => {
  await openSheet("fight", kind.example());
  tap(/^Hoplite 2/);
  fireEvent.click(screen.getByLabelText("Revealed to the players"));
  tap("Act now");
  expect(screen.getByRole("button", { name: /^Hoplite 2/ }).textContent).toContain("hidden");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Hoplite 2 to act");
  tap("Pass");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Peltast 1 to act");
});

test("a deleted warrior does not hold up the others, and a double tap pays once", async () => {
  const { fight, ids } = await endedWith("Gone", "Kleon");
  await eraseRecord(ids[0]);
  await openSheet("fight", fight);
  tap("Hand back all");
  tap("Hand back all");
  await screen.findByText("Handed back");
  expect(screen.getByRole("alert").textContent).toContain("deleted");
  expect(screen.getByRole("button", { name: "Hand back to Gone" })).toBeTruthy();
  await expect.poll(() => payments(ids[1])).toHaveLength(1);
  expect((await readRecord(ids[1])).value.hits).toBe(2);
});

test("results that storage refuses are handed back once when there is room", async () => {
  const { fight, ids } = await endedWith("Kleon");
  const { id } = await openSheet("fight", fight);
  const makeRoom = fillStorage();
  tap("Hand back to Kleon");
  await expect.poll(settle).toBe(false);
  expect(await payments(ids[0])).toEqual([]);
  makeRoom();
  await expect.poll(() => payments(ids[0])).toHaveLength(1);
  expect((await readRecord(ids[0])).value.hits).toBe(2);
  expect((await readRecord(id)).value.fighters.at(-1).source.handedBack).toBeTruthy();
});

test("a hidden fight's results carry neither its name nor its foes' to a warrior's log", async () => {
  const { fight, ids } = await endedWith("Kleon");
  for (const { figure, source } of fight.fighters) if (!source) figure.name = "Quokka";
  await openSheet("fight", { ...fight, name: "Zanzibar" }, { hidden: true });
  tap("Hand back all");
  await expect.poll(() => payments(ids[0])).toHaveLength(1);
  expect(JSON.stringify(await readRecord(ids[0]))).not.toMatch(/Zanzibar|Quokka/);
});
