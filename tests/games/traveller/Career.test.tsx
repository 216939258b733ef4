import { fireEvent, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { isDead } from "../../../src/rules/traveller/character/condition";
import { newPsion } from "../../../src/rules/traveller/schema";
import { answerDice, openRecord, openSheet, settle, throwRealDice } from "../../support/harness";

async function tap(name, ...dice) {
  fireEvent.click(await screen.findByRole("button", { name }));
  answerDice(...dice);
  await settle();
}

test("a marine is rolled term by term, through a death, a reload and Undo, and goes on to the Institute", async () => {
  let sheet = await openSheet("psion", newPsion(), { editing: true });
  throwRealDice();
  await tap("Roll a career");
  await tap("Begin at 18");
  fireEvent.input(screen.getByLabelText("Or type a UPP"), { target: { value: "877877" } });
  await tap("Use");
  await tap(/^Marines Enlist 6\+, 72%/, 6);
  await tap("Survive", 5);
  expect(isDead(sheet.value)).toBe(true);
  await tap("Take it back");
  await tap("Commission", 8);
  await tap("Promotion", 2);
  await tap(/^Service/, 4);

  sheet.unmount();
  sheet = await openRecord(sheet.id);
  await tap("Shotgun");
  await sheet.undo();
  await tap("Carbine");
  await tap(/^Personal/, 1);
  await tap(/^Advanced/, 4);
  await tap("Re-enlist", 7);
  await tap(/^Leave/);
  await tap(/^Cash/, 5);
  await tap(/^Benefits/, 4);
  await tap("Dagger");
  expect(sheet.value).toMatchObject({
    career: "Marines",
    rank: "Lieutenant",
    age: 22,
    credits: 20_000,
    gear: [{ name: "Dagger" }],
  });
  expect(sheet.value.skills.map(({ name }) => name)).toEqual(["Cutlass", "Revolver", "Carbine", "Tactics"]);

  await tap("Seek the Institute");
  await screen.findByText("Becoming a psion");
  fireEvent.click(screen.getByRole("radio", { name: "Character" }));
  await screen.findByText(/Commissioned Lieutenant: Revolver-1/);
}, 30_000);

test("a career rolled in one tap is undone in one", async () => {
  const sheet = await openSheet("psion", newPsion(), { editing: true });
  await tap("Roll a career");
  await tap("Roll it all");
  expect(sheet.value.prior.dead || sheet.value.prior.step === "done").toBe(true);
  await sheet.undo();
  expect(sheet.value).toEqual(newPsion());
  await tap("Back");
  screen.getByRole("link", { name: "Paste a character" });
}, 30_000);

test.each([
  ["Begin at 18", true],
  ["Roll it all", true],
  ["Begin at 18", false],
])("a UPP already on the sheet is offered to %s (kept: %s)", async (start, kept) => {
  const blank = newPsion();
  const characteristics = { ...blank.characteristics, strength: 15, social: 1 };
  const sheet = await openSheet("psion", { ...blank, characteristics }, { editing: true });
  await tap("Roll a career");
  const keep = await screen.findByLabelText("Keep the UPP F77771");
  if (!kept) fireEvent.click(keep);
  await tap(start);
  expect(sheet.value.prior.history[0]?.[1]).toBe(kept ? "UPP F77771" : undefined);
});
