import { act, fireEvent, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { partyFirefight } from "../../../../src/rules/traveller/firefight/party";
import { newPsion } from "../../../../src/rules/traveller/schema";
import { openSheet, readRecord, settle, storeRecord } from "../../../support/harness";

test("a double tap hands back once to every sheet, and one Undo takes it all back", async () => {
  const people = [];
  for (const name of ["Mira", "Joss"]) {
    const value = { ...newPsion(), name };
    people.push({ id: await storeRecord("psion", value), value, hidden: false });
  }
  const fight = { ...partyFirefight(people), round: 2, ended: true };
  for (const each of fight.fighters)
    each.sheet = { ...each.sheet, wounds: { strength: 4, dexterity: 0, endurance: 0 }, bloodied: true };
  const wounds = () =>
    Promise.all(people.map(async ({ id }) => (await readRecord(id)).value.wounds.strength));
  const record = await openSheet("firefight", fight);
  const all = await screen.findByRole("button", { name: "Hand back all" }, { timeout: 10_000 });
  expect(screen.getAllByText("To the sheet: Str 5/7")).toHaveLength(2);
  act(() => {
    all.click();
    all.click();
  });
  await settle();
  expect(await wounds()).toEqual([2, 2]);
  await record.undo();
  await settle();
  expect(await wounds()).toEqual([0, 0]);
  fireEvent.click(screen.getByRole("button", { name: "Fight on" }));
  await expect.poll(() => record.value.ended).toBe(false);
});
