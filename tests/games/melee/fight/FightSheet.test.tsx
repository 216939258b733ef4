import { fireEvent, screen, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { hide, reveal } from "../../../../src/features/record/hiding";
import { kind } from "../../../../src/games/melee/fight/kind";
import { addTroops, addWarrior } from "../../../../src/rules/melee/fight/joining";
import { speedOf } from "../../../../src/rules/melee/fight/order";
import { setRevealed } from "../../../../src/rules/melee/fight/sight";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { factsOf } from "../../../../src/sheet/kind";
import { act, hurt, muster, who } from "../../../rules/melee/fight/support";
import {
  answerDice,
  cancelDice,
  kindOf,
  openSheet,
  readRecord,
  storeRecord,
  throwRealDice,
  unlock,
} from "../../../support/harness";

const tap = (name, scope = screen) => fireEvent.click(scope.getByRole("button", { name }));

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

test("a figure can be unrevealed, and can act out of order", async () => {
  await openSheet("fight", kind.example());
  tap(/^Hoplite 2/);
  fireEvent.click(await screen.findByLabelText("Revealed to the players"));
  tap("Act now");
  expect(screen.getByRole("button", { name: /^Hoplite 2/ }).textContent).toContain("unrevealed");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Hoplite 2 to act");
  tap("Pass");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Peltast 1 to act");
});

test("a tap targets a foe, and another opens him; a friend is targeted from his details", async () => {
  const sheet = await openSheet("fight", kind.example());
  const next = () => screen.getByRole("region", { name: "Next strike" }).textContent;
  tap(/^Neolithic 4/);
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(next()).toContain("Peltast 1 → Neolithic 4");
  tap(/^Neolithic 4 targeted/);
  tap("Close", within(await screen.findByRole("dialog", { name: "Neolithic 4" })));
  tap(/^Hoplite 3/);
  tap("Target for Peltast 1");
  expect(next()).toContain("Peltast 1 → Hoplite 3");
  expect(sheet.value.fighters.some(({ figure }) => figure.turn.acted)).toBe(false);
});

test("like figures attack at the range that is set", async () => {
  const fight = muster("2 scythians", "hoplite");
  const needed = speedOf(fight, fight.fighters[0]) - 1;
  const sheet = await openSheet("fight", fight);
  throwRealDice();
  for (let step = 0; step < 2; step++) tap("Farther");
  tap("These 2 shoot");
  answerDice(16, 16);
  expect((await sheet.log()).filter((line) => line.includes(`needing ${needed}`))).toHaveLength(2);
});

test("a man who was wounded and wounded no one can be forced back once he has had his go", async () => {
  const sheet = await openSheet("fight", hurt(muster("peltast", "hoplite"), "Peltast 1", 1));
  expect(screen.queryByRole("button", { name: "Force back" })).toBeNull();
  tap("Pass");
  tap("Force back");
  tap("Force Peltast 1 back");
  expect((await sheet.log()).at(-1)).toBe("Peltast 1 is forced back.");
});

test("troops that find no room stay in the box", async () => {
  await openSheet("fight", addTroops(kind.create(), 2, [{ count: 40, people: "peltast" }]).after);
  const box = within(screen.getByRole("region", { name: "Side 1" })).getByLabelText("Who joins");
  fireEvent.input(box, { target: { value: "2 hoplites" } });
  fireEvent.submit(box.form);
  expect(box.value).toBe("2 hoplites");
});

test("set-up stays open until the dice for Begin are thrown", async () => {
  const join = (fight, side) => addTroops(fight, side, [{ count: 1, people: "peltast" }]).after;
  await openSheet("fight", [1, 2].reduce(join, kind.create()), { editing: true });
  throwRealDice();
  tap("Begin");
  cancelDice();
  tap("Begin");
  answerDice(2, 5);
  await screen.findByRole("heading", { name: "Peltast 2 to act" });
});

test("a figure's own cards act on him, and the log says whose each act was", async () => {
  const sheet = await openSheet("fight", kind.example());
  tap(/^Hoplite 2/);
  const details = within(await screen.findByRole("dialog"));
  tap("Drop large shield", details);
  fireEvent.click(details.getByLabelText("Kneeling"));
  expect(sheet.value.fighters[1].figure).toMatchObject({ shieldState: "dropped", posture: "kneeling" });
  expect((await sheet.log()).slice(-2)).toEqual([
    "Hoplite 2: Dropped the large shield.",
    "Hoplite 2: Kneeling",
  ]);
});

test.each([
  ["is on the player's card again", true],
  ["stays off the card if the referee had taken him off", false],
])("a warrior who is hidden and then revealed %s", async (_, revealed) => {
  const kleon = { ...newWarrior("hoplite"), name: "Kleon" };
  const id = await storeRecord("warrior", kleon);
  const joined = addWarrior(kind.example(), 1, kleon, id).after;
  const fight = await storeRecord("fight", setRevealed(joined, joined.fighters.at(-1).id, revealed));
  const onCard = async () =>
    factsOf(await kindOf("fight"), (await readRecord(fight)).value).some(({ text }) => text === "Kleon");
  const hidden = await unlock();
  await hide(id);
  expect(await onCard()).toBe(false);
  await reveal(hidden, id, true);
  await reveal(hidden, fight, true);
  expect(await onCard()).toBe(revealed);
});

test("readying a weapon ends a figure's go, and a second change needs the table's word", async () => {
  const sheet = await openSheet("fight", muster("peltast", "hoplite"));
  const inHand = () => sheet.value.fighters[0].figure.weapons.find(({ ready }) => ready).id;
  tap(/^Peltast 1/);
  await screen.findByRole("dialog");
  tap("Ready spear");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Hoplite 1 to act");
  tap("Ready javelin");
  expect([inHand(), screen.getByRole("dialog", { name: "Ready?" }).textContent]).toEqual([
    "spear",
    expect.stringContaining("already acted"),
  ]);
  tap("Ready anyway");
  expect(inHand()).toBe("javelin");
});

test.each(["2 hoplites", "hoplite"])("an unconscious foe can be targeted among %s", async (foes) => {
  await openSheet("fight", hurt(muster("peltast", foes), "Hoplite 1", 11));
  if (foes === "hoplite") {
    tap(/^Peltast 1/);
    await screen.findByRole("dialog");
    tap("Act now");
  }
  tap(/^Hoplite 1/);
  expect(screen.getByRole("region", { name: "Next strike" }).textContent).toMatch(
    /Peltast 1 → Hoplite 1.*fallen foe \+4/,
  );
});

test("the roster and the card give ST below zero as the sheet does", async () => {
  const fight = hurt(muster("peltast", "hoplite"), "Hoplite 1", 14);
  await openSheet("fight", fight);
  expect(screen.getByRole("button", { name: /^Hoplite 1/ }).textContent).toContain("ST −2");
  expect(factsOf(kind, fight).map(({ text }) => text)).toContain("ST −2 of 12");
});

test("one rank can be chosen when only some pikemen are in a phalanx", async () => {
  const fight = { ...muster("3 hoplites", "peltast"), turn: 0 };
  const sheet = await openSheet("fight", act(fight, "phalanx", { id: who(fight, "Hoplite 1").id, on: true }));
  const depths = within(screen.getByRole("group", { name: /^Form a phalanx/ }));
  expect(depths.queryByRole("radio", { checked: true })).toBeNull();
  fireEvent.click(depths.getByLabelText("1"));
  expect(sheet.value.fighters.filter(({ figure }) => figure.phalanx)).toHaveLength(3);
  expect(depths.getByLabelText("1").checked).toBe(true);
});
