import { act, fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { Clock } from "../../../src/games/traveller/path/Clock";
import { Path } from "../../../src/games/traveller/path/Path";
import { PsionicsEditor } from "../../../src/games/traveller/path/PsionicsEditor";
import { newPsion } from "../../../src/rules/traveller/schema";
import { answerDice, openSheet, throwRealDice } from "../../support/harness";

function show(Part, fields) {
  throwRealDice();
  return openSheet("psion", { ...newPsion(), ...fields }, { Part });
}

const type = (name, value) => fireEvent.input(screen.getByRole("textbox", { name }), { target: { value } });
async function tap(name, ...totals) {
  fireEvent.click(screen.getByRole("button", { name }));
  await act(() => vi.dynamicImportSettled());
  answerDice(...totals);
}

test("a child goes through the Institute on table dice", async () => {
  const record = await show(Path, { age: 9, credits: 6000 });
  type("World profile", "a788999 c");
  expect(screen.getByText("95%")).toBeTruthy();
  await tap("Roll for branches", 6);
  expect(document.activeElement.textContent).toBe("The search");
  await tap("Search", 9);
  await tap("Ask for it free", 9);
  await tap("Pay Cr5,000");
  await tap("Take the test", 9);
  await tap("Become a ward");
  expect(screen.getByText(/Too few credits.*Cr1,000/)).toBeTruthy();
  await tap("Overrule: go on unpaid");
  await tap("Learn talents", 1, 3);
  expect(record.value).toMatchObject({
    step: "done",
    credits: 1000,
    rating: 11,
    hours: 2880,
    talents: { "mind-blast": 1 },
  });
  expect(screen.queryByText("Becoming a psion")).toBeNull();
});

test("steps can be typed or skipped", async () => {
  const record = await show(Path, { age: 30, rules: "book3" });
  await tap("There is one");
  await tap("It is found");
  await tap("Skip step");
  type("Or type the result", "8");
  await tap("Next step");
  await tap("Skip step");
  await tap("Try clairvoyance earlier");
  expect(screen.getAllByRole("listitem")[1].textContent).toContain("telepathy 2d−1 for 5+72%");
  type("Awareness level", "3");
  await tap("Next step");
  expect(record.value).toMatchObject({ step: "done", rating: 8, hours: 0, talents: { awareness: 3 } });
});

test("the month that ends a ward's tenth year brings the offer", async () => {
  const record = await show(Clock, {
    rating: 7,
    talents: { telepathy: 2 },
    standing: "ward",
    trainingBegan: 0,
    hours: 86_000,
  });
  await tap("+1 month", 8);
  expect(record.value.talents.telepathy).toBe(3);
  await tap("Raise talents to 7");
  expect(record.value.talents.telepathy).toBe(7);
});

test("the editor switches to Book 3 and rolls a rating", async () => {
  const record = await show(PsionicsEditor, { age: 9 });
  fireEvent.click(screen.getByLabelText("Plain Book 3"));
  await tap("Roll rating", 9);
  expect(record.value).toMatchObject({ rules: "book3", rating: 9 });
});

test("a step that is paid for offers no fee when she comes back to it", async () => {
  const record = await show(Path, { step: "examination", age: 20, credits: 300_000 });
  const backAndOn = async () => {
    await tap("Previous step");
    expect(screen.queryByRole("button", { name: /^Pay|Waive|free/ })).toBeNull();
    await tap("Next step");
  };
  await tap("Pay Cr5,000");
  await backAndOn();
  await tap("Take the test", 9);
  await tap("Pay Cr100,000");
  await backAndOn();
  expect(record.value).toMatchObject({ step: "talents", credits: 195_000, hours: 2880 });
});
