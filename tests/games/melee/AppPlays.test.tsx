import { fireEvent, screen, waitFor } from "@testing-library/preact";
import { expect, it } from "vitest";
import { scenarioFight } from "../../../src/rules/melee/arena/scenarios";
import { notice } from "../../../src/ui/notice";
import { actOn } from "../../support/arena";
import { openRecord, openSheet, settle, throwRealDice } from "../../support/harness";

/** The hill folk are the app's, and are to move. */
const waitingForApp = () =>
  [
    ["playByApp", { side: 2, on: true }],
    ["openTurn", { ending: 0 }, [6, 1]],
    ["takePlace", { side: 1, place: 1 }],
  ].reduce((fight, act) => actOn(fight, ...act).after, scenarioFight("hedge"));

const hasMoved = (sheet) => waitFor(() => expect(sheet.value.initiative.moved).toEqual([2]));
const timesMoved = async (sheet) => (await sheet.log()).filter((line) => /finished moving/.test(line)).length;

it("moves a side in one step, waits after an Undo and a reopening, and goes on when told", async () => {
  throwRealDice();
  const start = waitingForApp();
  const sheet = await openSheet("fight", start);
  await hasMoved(sheet);
  expect(notice.value.verdict).toBe("Hill folk moved");
  await screen.findByRole("button", { name: "Done moving" });
  await settle();
  expect(await sheet.undo()).toBe("The app played");
  expect(sheet.value).toEqual(start);
  await screen.findByRole("button", { name: "Go on" });
  sheet.unmount();
  const again = await openRecord(sheet.id);
  fireEvent.click(await screen.findByRole("button", { name: "Go on" }));
  await hasMoved(again);
}, 60_000);

it("logs its figures' passes, and keeps them out of the strip", async () => {
  const sheet = await openSheet("fight", waitingForApp());
  fireEvent.click(await screen.findByRole("button", { name: "Done moving" }));
  await screen.findByRole("button", { name: "Next turn" });
  expect(await sheet.log()).toContainEqual(expect.stringMatching(/^Neolithic \d is done/));
  expect(notice.value).toEqual({ text: "The app played", quiet: true });
}, 60_000);

it("plays a step once, though two screens show the fight", async () => {
  const sheet = await openSheet("fight", waitingForApp());
  await openRecord(sheet.id);
  await hasMoved(sheet);
  await waitFor(() => expect(screen.getAllByRole("button", { name: "Done moving" })).toHaveLength(2));
  expect(await timesMoved(sheet)).toBe(1);
}, 60_000);
