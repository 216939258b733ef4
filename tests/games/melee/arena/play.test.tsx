import { fireEvent, screen, waitFor, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { at, boxOf } from "../../../../src/games/melee/arena/geometry";
import { goOf } from "../../../../src/rules/melee/arena/go";
import { onMap } from "../../../../src/rules/melee/arena/settle";
import { amend, fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { addPasted, addWarrior } from "../../../../src/rules/melee/fight/joining";
import { newFight } from "../../../../src/rules/melee/fight/sides";
import { newFigure, newWarrior } from "../../../../src/rules/melee/kit";
import { OWNER } from "../../../../src/rules/seat";
import { seededDie } from "../../../../src/rules/seeded";
import { diceQuestion } from "../../../../src/sheet/dice/roll";
import { actOn } from "../../../support/arena";
import {
  answerDice,
  openRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
} from "../../../support/harness";
import { tap } from "../../../support/when-shown";

const RADIUS = 8;

/** Each man is a side, a people, a hex and any changes to his figure. The first side faces north, and is to move. */
function moving(...men) {
  let fight = { ...newFight(), arena: { radius: RADIUS } };
  for (const [index, [side, people, hex, changes]] of men.entries()) {
    const { nextId, rules } = fight;
    const figure = { ...newFigure(people, rules), name: `Man ${index + 1}`, ...changes };
    fight = addPasted(fight, side, [{ ...figure, rules, notes: "" }]).after;
    fight = amend(fight, nextId, { spot: { at: hex, facing: side === 1 ? 0 : 3 } });
  }
  const begun = actOn(fight, "openTurn", { ending: 0 }, [6, 1]).after;
  return actOn(begun, "takePlace", { side: 1, place: 0 }).after;
}

const moved = (fight) =>
  [1, 2].reduce((before, side) => actOn(before, "endMove", { side }, seededDie(1)).after, fight);
const acting = (...men) => moved(moving(...men));

const man = (fight, number) => fight.fighters.find(({ figure }) => figure.name === `Man ${number}`);
const map = () => screen.getByRole("application", { name: "Map" });
const row = () => screen.getByRole("region", { name: "Next act" }).textContent;
const choose = (label, text) => {
  const select = screen.getByLabelText(label);
  fireEvent.change(select, { target: { value: within(select).getByText(text).value } });
};
const labels = () => [...document.querySelectorAll(".arena-labels text")].map((each) => each.textContent);
const expectMan = (sheet, number, wanted) =>
  waitFor(() => expect(man(sheet.value, number)).toMatchObject(wanted));

// With no layout, the camera stays at its first scale, and the drawing at the corner of the page.
function tapHex(hex) {
  const [[x, y], [left, top]] = [at(hex), boxOf(RADIUS)];
  fireEvent.click(map(), { clientX: (x - left) * 1.1, clientY: (y - top) * 1.1 });
}

async function throwDice(...totals) {
  await waitFor(() => expect(diceQuestion.value).toBeDefined());
  answerDice(...totals);
}

const FAR_FOE = [2, "hoplite", [0, -7]];
const QUICK = { dx: 20 };

test("hexes are shaded by what he could still do there", () => {
  const fight = moving([1, "neolithic", [0, 7]], FAR_FOE);
  const { reach } = goOf(fight, OWNER, man(fight, 1).id).moving;
  const shadeOf = (r) => reach.find(({ hexes }) => hexes.some((hex) => `${hex}` === `0,${r}`))?.name;
  expect([6, 2, 1, -3, -4].map(shadeOf)).toEqual([
    "Can attack",
    "Can attack",
    "Move only",
    "Move only",
    undefined,
  ]);
});

test("a figure moves, turns by one more tap or a key, and sets his pike and his option", async () => {
  const sheet = await openSheet("fight", moving([1, "hoplite", [0, 3]], FAR_FOE));
  tapHex([0, 2]);
  await expectMan(sheet, 1, { spot: { at: [0, 2], facing: 0 } });
  tapHex([1, 2]);
  await expectMan(sheet, 1, { spot: { at: [0, 2], facing: 2 } });
  fireEvent.keyDown(map(), { key: "l" });
  await expectMan(sheet, 1, { spot: { facing: 1 } });
  choose("Pike’s extension", "Pike 2");
  await expectMan(sheet, 1, { figure: { extension: 2 } });
  choose("Option", "Dodge");
  await expectMan(sheet, 1, { figure: { guard: "dodge" } });
});

test("a phalanx moves as a body, or one man alone, and a tap on a man only picks him", async () => {
  const start = moving([1, "hoplite", [0, 3]], [1, "hoplite", [0, 4]], FAR_FOE);
  const sheet = await openSheet("fight", start);
  tapHex([0, 4]);
  tapHex([0, 3]);
  tapHex([0, 1]);
  await expectMan(sheet, 2, { spot: { at: [0, 2] } });
  await settle();
  expect(await sheet.undo()).toBe("Moved a phalanx");
  await tap("Next");
  await tap("Alone");
  tapHex([0, 6]);
  await expectMan(sheet, 2, { spot: { at: [0, 6] } });
  expect(man(sheet.value, 1).spot.at).toEqual([0, 3]);
});

test("each foe in reach shows his number, and the terms can be overruled", async () => {
  throwRealDice();
  const foes = [
    [0, -1],
    [1, -1],
    [0, -4],
  ].map((hex) => [2, "hoplite", hex]);
  const sheet = await openSheet("fight", acting([1, "neolithic", [0, 0], QUICK], ...foes));
  expect(labels()).toHaveLength(2);
  tapHex([1, -1]);
  expect(row()).toContain("Man 1 → Man 3");
  const needed = Number(row().match(/(\d+) or less/)[1]);
  expect(labels()).toContain(String(needed));
  await tap(/^Odds/);
  fireEvent.click(await screen.findByLabelText("Rear"));
  await tap("Strike on these terms");
  await waitFor(() => expect(diceQuestion.value.request.why).toContain(`${needed + 4} or less`));
  answerDice(16);
  await expectMan(sheet, 1, { figure: { turn: { acted: true } } });
});

test("a strike with real dice goes on after a reload, and its victim is pushed and followed", async () => {
  throwRealDice();
  const first = await openSheet("fight", acting([1, "hoplite", [0, 0], QUICK], [2, "neolithic", [0, -1]]));
  await tap("Strike");
  await throwDice(9);
  first.unmount();
  const sheet = await openRecord(first.id);
  await waitFor(() => expect(diceQuestion.value.thrown).toHaveLength(1));
  answerDice(3);
  await tap("Pass");
  await tap("Follow");
  tapHex([0, -2]);
  await expectMan(sheet, 2, { spot: { at: [0, -2] } });
  expect(man(sheet.value, 1).spot.at).toEqual([0, -1]);
});

test("of two who struck one foe, either can push him and follow", async () => {
  let fight = acting(
    [1, "hoplite", [0, 0], QUICK],
    [1, "hoplite", [1, -1], { ...QUICK, dx: 30 }],
    [2, "neolithic", [0, -1], { st: 40 }],
  );
  const [first, second, foe] = [1, 2, 3].map((number) => man(fight, number).id);
  fight = actOn(fight, "attack", { id: second, target: foe }, [3, 3, 3, 1]).after;
  fight = actOn(fight, "attack", { id: first, target: foe }, [3, 3, 3, 1]).after;
  const sheet = await openSheet("fight", actOn(fight, "wait", { id: foe }).after);
  await tap("Follow");
  const offered = row();
  await tap("Another");
  await waitFor(() => expect(row()).not.toBe(offered));
  for (const [number, hex] of [
    [1, [0, 0]],
    [2, [1, -1]],
  ]) {
    tapHex(hex);
    await waitFor(() => expect(row()).toContain(`Man ${number} may force Man 3 back`));
  }
  tapHex([0, -2]);
  await expectMan(sheet, 2, { spot: { at: [0, -1] } });
  expect(man(sheet.value, 1).spot.at).toEqual([0, 0]);
});

test("a tap on a foe beside him turns him that way, and leaves him his move", async () => {
  const sheet = await openSheet("fight", moving([1, "hoplite", [0, 0]], [2, "neolithic", [1, 0]]));
  await screen.findByRole("button", { name: "Done moving" });
  tapHex([1, 0]);
  await expectMan(sheet, 1, { spot: { at: [0, 0], facing: 2 } });
  expect(man(sheet.value, 1).move).toBeUndefined();
  tapHex([1, 0]);
  await screen.findByRole("dialog", { name: /Man 2/ });
});

test("a figure's details have no switch that his hex would undo", async () => {
  await openSheet("fight", moving([1, "neolithic", [0, 0]], [2, "hoplite", [0, -4]]));
  await screen.findByRole("button", { name: "Done moving" });
  tapHex([0, -4]);
  const details = within(await screen.findByRole("dialog", { name: "Man 2" }));
  fireEvent.click(details.getByText("Stance"));
  await details.findByLabelText(/Reeling/);
  expect(details.queryAllByLabelText(/phalanx|body|hand to hand/i)).toEqual([]);
});

test("the roster has the fight's notes", async () => {
  const fight = moving([1, "hoplite", [0, 0]], [2, "neolithic", [0, -4]]);
  const sheet = await openSheet("fight", { ...fight, notes: "Mud" });
  await tap("Roster");
  fireEvent.click(await screen.findByText("Notes"));
  const box = await screen.findByLabelText("Notes on this fight");
  expect(box.value).toBe("Mud");
  fireEvent.input(box, { target: { value: "Deep mud" } });
  await waitFor(() => expect(sheet.value.notes).toBe("Deep mud"));
});

test("two screens that strike at once make one strike", async () => {
  const sheet = await openSheet(
    "fight",
    acting([1, "hoplite", [0, 0], QUICK], [2, "hoplite", [0, -1], { st: 40 }]),
  );
  await openRecord(sheet.id);
  const buttons = await screen.findAllByRole("button", { name: "Strike" });
  for (const each of buttons) each.click();
  await expectMan(sheet, 1, { figure: { turn: { acted: true } } });
  expect((await sheet.log()).filter((line) => /Man 1 struck at/.test(line))).toHaveLength(1);
});

test("a thrown spear lies where it fell, and is picked up there", async () => {
  throwRealDice();
  const sheet = await openSheet("fight", acting([1, "neolithic", [0, 0], QUICK], [2, "hoplite", [0, -3]]));
  await tap("Throw");
  await throwDice(16);
  await waitFor(() => expect(man(sheet.value, 1).figure.weapons[0].lies).toEqual([0, -3]));
  expect(document.querySelector(".arena-weapon").getAttribute("d")).toContain(`M${at([0, -3])}`);
  const next = actOn(sheet.value, "openTurn", { ending: 1 }, [6, 1]).after;
  sheet.unmount();
  const again = await openSheet("fight", moved(actOn(next, "takePlace", { side: 1, place: 0 }).after));
  await tap("Pass");
  tapHex([0, -3]);
  await tap("Other");
  await tap("Pick up stone spear");
  await waitFor(() =>
    expect(man(again.value, 2).figure.weapons.at(-1)).toMatchObject({ id: "stone-spear", ready: true }),
  );
});

test("a figure goes hand to hand, and breaks free into the hex that is tapped", async () => {
  throwRealDice();
  const sheet = await openSheet("fight", acting([1, "neolithic", [0, 0], QUICK], [2, "hoplite", [0, -1]]));
  await tap("Other");
  await tap("Hand to hand: Man 2");
  await throwDice(1);
  await expectMan(sheet, 1, { spot: { at: [0, -1] }, figure: { grappling: true } });
  await tap("Other");
  await tap("Break free");
  tapHex([1, -1]);
  await throwDice(1);
  await expectMan(sheet, 2, { spot: { at: [1, -1] }, figure: { grappling: false } });
});

test("a figure who set out to disengage is asked for his hex", async () => {
  const start = moving([1, "hoplite", [0, 0], QUICK], [2, "hoplite", [0, -1]]);
  const declared = actOn(start, "takeOption", { id: man(start, 1).id, option: "disengage" }).after;
  const sheet = await openSheet("fight", moved(declared));
  expect(row()).toContain("Disengage: tap a hex");
  tapHex([0, 1]);
  await expectMan(sheet, 1, { spot: { at: [0, 1] } });
});

test("an elephant is picked by its riders, and pushes a foe into the hex that is tapped", async () => {
  const sheet = await openSheet(
    "fight",
    moving([1, "hoplite", [5, 0]], [1, "elephant", [0, 1]], [2, "neolithic", [0, -1]]),
  );
  tapHex([1, 1]);
  expect(row()).toContain("Man 2");
  tapHex([0, -1]);
  expect(row()).toContain("Man 3 is pushed aside");
  tapHex([1, -2]);
  await expectMan(sheet, 3, { spot: { at: [1, -2] } });
  expect(man(sheet.value, 2).spot.at).toEqual([0, -1]);
});

test("a fallen rider picks his hex, though he has acted", async () => {
  const start = acting([1, "elephant", [0, 1]], FAR_FOE);
  const { id, figure } = start.fighters.filter(({ rides }) => rides)[1];
  const down = { ...figure, mount: "none", posture: "fallen", turn: { ...figure.turn, acted: true } };
  const sheet = await openSheet("fight", onMap(amend(start, id, { figure: down })));
  expect(row()).toContain("Tap a hex to land in");
  tapHex([1, 0]);
  await waitFor(() => expect(fighterAt(sheet.value, id).spot.at).toEqual([1, 0]));
  expect(row()).not.toContain("land");
});

test("All pass is one step for those who could only throw, and leaves the man who can strike", async () => {
  const throwers = [
    [-3, 7],
    [3, 5],
  ].map((hex) => [1, "neolithic", hex]);
  const sheet = await openSheet("fight", acting(...throwers, [1, "hoplite", [0, -6]], FAR_FOE));
  await tap("All pass");
  await screen.findByRole("button", { name: "Strike" });
  expect([1, 2, 3].map((number) => man(sheet.value, number).figure.turn.acted)).toEqual([true, true, false]);
  await settle();
  expect(await sheet.undo()).toBe("All passed");
});

test("the end of a fight leads to the hand-back", async () => {
  const warrior = { ...newWarrior("hoplite"), name: "Kleon" };
  const id = await storeRecord("warrior", warrior);
  const fight = addWarrior(moving([1, "hoplite", [0, 3]], FAR_FOE), 1, warrior, id).after;
  const kleon = fight.fighters.at(-1);
  await openSheet("fight", amend(fight, kleon.id, { figure: { ...kleon.figure, hits: 2 } }));
  await tap("Roster");
  await tap("End the fight now");
  await tap("Hand back all");
  await waitFor(async () => expect((await readRecord(id)).value.hits).toBe(2));
});
