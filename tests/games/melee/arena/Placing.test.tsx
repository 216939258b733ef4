import { fireEvent, screen, waitFor, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { store } from "../../../../src/features/storage/store";
import { kind } from "../../../../src/games/melee/fight/kind";
import { ontoMap } from "../../../../src/rules/melee/arena/arrivals";
import { SCENARIOS, scenarioFight } from "../../../../src/rules/melee/arena/scenarios";
import { onMap } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { startingActions } from "../../../../src/rules/melee/arena/starting";
import { addTroops } from "../../../../src/rules/melee/fight/joining";
import { partyFight } from "../../../../src/rules/melee/fight/party";
import { addSide } from "../../../../src/rules/melee/fight/sides";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { readCode, writeCode } from "../../../../src/transfer/code";
import { differencesOf } from "../../../../src/transfer/differences";
import { readPortable } from "../../../../src/transfer/portable";
import { muster, who } from "../../../rules/melee/fight/support";
import { actOn } from "../../../support/arena";
import { unwordedFields } from "../../../support/fields";
import {
  answerDice,
  cancelDice,
  eraseRecord,
  importAll,
  noticeText,
  openSheet,
  readRecord,
  storeRecord,
  throwRealDice,
} from "../../../support/harness";
import { button, tap } from "../../../support/when-shown";

const map = () => screen.findByRole("application", { name: "Map" });
const lineUp = (...sides) => ({ ...muster(...sides), turn: 0 });
const begun = (fight) => actOn(fight, "openTurn", { ending: 0 }, [6, 1]).after;

async function press(...keys) {
  for (const key of keys) fireEvent.keyDown(await map(), { key });
}

test.each(Object.values(SCENARIOS).map(({ title }) => title))(
  "“%s” begins in one tap, once",
  async (title) => {
    const sheet = await openSheet("fight", kind.create(), { editing: true });
    const start = await button(new RegExp(`^${title}`));
    fireEvent.click(start);
    fireEvent.click(start);
    await screen.findByRole("button", { name: "Roster" });
    expect(sheet.value).toMatchObject({ name: title, turn: 1, arena: { radius: 8 } });
    expect(sheet.value.sides.map(({ byApp }) => Boolean(byApp))).toEqual([false, true]);
    expect((await sheet.log()).filter((line) => line.startsWith("Initiative"))).toHaveLength(1);
  },
);

test("a scenario waits for real dice, keeps what was typed, and is one step to undo", async () => {
  throwRealDice();
  const blank = kind.create();
  const typed = { ...blank, name: "Tuesday", notes: "Rain", rules: { ...blank.rules, edition: "legacy" } };
  const sheet = await openSheet("fight", typed);
  await tap(/^Duel/);
  await screen.findByText(/Initiative: Greek/);
  cancelDice();
  expect((await readRecord(sheet.id)).value).toEqual(typed);
  await tap(/^Duel/);
  await screen.findByText(/Initiative: Greek/);
  answerDice(6, 1);
  expect(sheet.value).toMatchObject({ name: "Tuesday", notes: "Rain", rules: typed.rules, turn: 1 });
  await sheet.undo();
  expect(sheet.value).toEqual(typed);
});

test("a scenario never replaces figures", async () => {
  await openSheet("fight", ontoMap(lineUp("peltast")));
  await map();
  expect(screen.queryByRole("button", { name: /^Duel/ })).toBeNull();
  expect(() => startingActions.startScenario.run(lineUp("peltast"), { scenario: "duel" })).toThrow(
    "no figures",
  );
});

test("a hidden fight for a party goes onto the map and back, and begins there with tickets of its own", async () => {
  const party = partyFight([{ id: "kleon", value: newWarrior("hoplite"), hidden: false }], "firstserial");
  const sheet = await openSheet("fight", party, { hidden: true });
  const choose = async (name) => fireEvent.click(await screen.findByRole("radio", { name }));
  await choose("On a map");
  await map();
  await choose("With miniatures");
  await waitFor(() => expect(sheet.value).toEqual(party));
  await choose("On a map");
  await map();
  await tap("Begin");
  await waitFor(() => expect(noticeText()).toContain("two sides"));
  const box = within(screen.getByRole("region", { name: "Foes" })).getByLabelText("Who joins");
  fireEvent.input(box, { target: { value: "3 peltasts" } });
  fireEvent.submit(box.form);
  await tap("Begin");
  await button("Roster");
  expect(sheet.value.turn).toBe(1);
  expect(sheet.value.fighters[0].source.ticket).not.toBe(party.fighters[0].source.ticket);
});

test("a side forms up in one tap, and the arena changes size", async () => {
  const sheet = await openSheet("fight", ontoMap(lineUp("6 hoplites", "4 light assyrians")));
  await tap("Pairs: Side 2");
  expect(noticeText()).toContain("2 pike-and-bow pairs");
  fireEvent.click(within(screen.getByRole("region", { name: "Side 1" })).getByRole("radio", { name: "2" }));
  expect(who(sheet.value, "Hoplite 6").figure).toMatchObject({ rank: 2, extension: 1 });
  fireEvent.click(screen.getByRole("radio", { name: "25" }));
  expect(sheet.value.arena).toEqual({ radius: 12 });
});

test("the keyboard takes a figure, turns him and puts him down", async () => {
  const sheet = await openSheet("fight", ontoMap(lineUp("peltast", "persian")));
  const spot = () => who(sheet.value, "Peltast 1").spot;
  await press("Enter", "r");
  await waitFor(() => expect(spot()).toEqual({ at: [0, 4], facing: 1 }));
  await press("ArrowUp", "Enter");
  await waitFor(() => expect(spot()).toEqual({ at: [0, 3], facing: 1 }));
  await tap("Turn left");
  await waitFor(() => expect(spot().facing).toBe(0));
  await tap("Details");
  expect((await screen.findByLabelText("Called")).value).toBe("Peltast 1");
});

test("under Edit, a fight that is on takes latecomers and hands a side to the app, then plays on", async () => {
  const fight = begun(ontoMap(lineUp("peltast", "persian")));
  const sheet = await openSheet("fight", fight, { editing: true });
  const side = within(await screen.findByRole("region", { name: "Side 2" }));
  expect(screen.queryByRole("radio", { name: "With miniatures" })).toBeNull();
  fireEvent.input(side.getByLabelText("Who joins"), { target: { value: "scythian" } });
  fireEvent.submit(side.getByLabelText("Who joins").form);
  fireEvent.click(side.getByLabelText("Played by the app"));
  await waitFor(() => expect(sheet.value.sides[1].byApp).toBe(true));
  await tap("Play on");
  await button("Roster");
  expect(sheet.value.fighters.map(({ spot }) => spot.at.join())).toEqual(["0,4", "0,-4", expect.any(String)]);
});

test("a fight on a map says so in the library, and travels whole in a code", async () => {
  const fight = begun(scenarioFight("elephant"));
  expect(kind.summarize(fight).line).toBe(`Turn 1 · ${fight.fighters.length} figures on a map`);
  const id = await storeRecord("fight", fight);
  const code = await writeCode(await readPortable(store.visible, id, false));
  await eraseRecord(id);
  await importAll(await readCode(code));
  expect((await readRecord(id)).value).toEqual(fight);
});

test("an import's preview words all that the map adds", async () => {
  const worded = await kind.withFields();
  const fight = begun(ontoMap(lineUp("peltast", "persian")));
  expect(differencesOf(worded, fight, actOn(fight, "place", { id: 3, at: [1, 2], facing: 1 }).after)).toEqual(
    [{ field: "Peltast 1: On the map", mine: "hex 0 4, facing north", theirs: "hex 1 2, facing north-east" }],
  );
  const chosen = actOn(fight, "takePlace", { side: 1, place: 0 }).after;
  const moved = actOn(actOn(chosen, "move", { id: 3, to: [0, 1] }).after, "endMove", { side: 1 }).after;
  expect(unwordedFields(worded, actOn(moved, "playByApp", { side: 2, on: true }).after)).toEqual(["nextId"]);
});

test("play goes on after the side that was to pick its place has been removed", async () => {
  const three = addSide(lineUp("peltast", "persian"));
  const fight = ontoMap(addTroops(three, three.sides[2].id, [{ count: 1, people: "scythian" }]).after);
  const rolled = actOn(fight, "openTurn", { ending: 0 }, [1, 2, 6]).after;
  const sheet = await openSheet("fight", rolled, { editing: true });
  await tap("Remove Side 3");
  await tap("Play on");
  await tap("Move first");
  await waitFor(() => expect(stageOf(onMap(sheet.value))).toEqual({ is: "moving", side: 2 }));
});
