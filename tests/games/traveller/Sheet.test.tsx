import { fireEvent, screen, waitFor } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { kind } from "../../../src/games/traveller/kind";
import { addDevice, withDevice } from "../../../src/rules/traveller/uses/devices";
import { tap } from "../../support/at-once";
import { answerDice, openSheet, settle, throwRealDice } from "../../support/harness";

const open = (value, editing) => openSheet("psion", value, { editing });
const box = (name) => screen.getByRole("textbox", { name });
const type = (name, value) => fireEvent.input(box(name), { target: { value } });
const choose = (name) => fireEvent.click(screen.getByRole("radio", { name }));

test("the UPP and the six boxes follow each other, and a bad UPP changes nothing", async () => {
  const record = await open(kind.create(), true);
  type("UPP", "687b9c");
  expect(box("Intelligence").value).toBe("11");
  type("Strength", "10");
  expect(box("UPP").value).toBe("A87B9C");
  type("UPP", "687I9C");
  expect(screen.getByRole("alert").textContent).toContain("no “I”");
  expect(kind.summarize(record.value).line).toBe("Well · A87B9C · age 18 · not examined");
});

test("age shows its modifier, and a child of two cannot be rolled for", async () => {
  await open(kind.create(), true);
  choose("Psionics");
  await screen.findByRole("textbox", { name: "Age" });
  type("Age", "23");
  expect(screen.getByText("Age 23 gives −2, so the throw is 2d−2.")).toBeTruthy();
  type("Age", "2");
  expect(screen.getByRole("button", { name: "Roll rating" }).disabled).toBe(true);
});

test("a typed level above the rating counts as the rating", async () => {
  await open(kind.create(), true);
  choose("Psionics");
  type("Rating", "4");
  type("Awareness", "9");
  expect(screen.getByText(/Counts as 4/)).toBeTruthy();
  tap("Show powers");
  expect(screen.queryByText("Enhance Endurance")).toBeNull();
  tap("Enhance Strength: costs 1 a point");
  type("Points to gain", "5");
  expect(screen.getByRole("dialog").textContent).toContain("It needs 5 points, with only 4 free.");
});

test("a power of a higher level is shown on request, with what it needs", async () => {
  await open(kind.schema.parse(kind.example()), false);
  expect(screen.queryByRole("button", { name: /^Kill/ })).toBeNull();
  fireEvent.click(screen.getByLabelText("Show powers of higher levels"));
  tap("Kill at touch: costs 10, out of reach");
  expect(screen.getByRole("dialog").textContent).toContain("It needs mind-blast 9, and the level is 6.");
});

test("a throw takes the skill and the alloy blade, and its modifier clears afterwards", async () => {
  await open(kind.example(), false);
  choose("Character");
  tap("Blade-1");
  type("Modifier", "-2");
  fireEvent.click(screen.getByLabelText("Alloy blade in melee +3"));
  expect(screen.getByText("72% to succeed")).toBeTruthy();
  tap("Roll 2d+2 for 8+");
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  tap("Throw");
  expect(box("Modifier").value).toBe("0");
  expect(screen.getByText("42% to succeed")).toBeTruthy();
});

test("gear in pounds weighs her down, credits are spent, and the belt charges", async () => {
  const record = await open(kind.example(), true);
  choose("Gear");
  await screen.findByRole("textbox", { name: /^New item/ });
  type(/^New item/, "Pack 10 lb");
  tap("Add");
  tap("Play");
  expect(screen.getByText("9.486 kg")).toBeTruthy();
  expect(screen.getByRole("button", { name: "Dex 8" })).toBeTruthy();
  type("Amount", "Cr2,000");
  tap("Spend");
  choose("Shield");
  type("Energy damage", "14");
  tap("Absorb");
  tap("Quiet round");
  tap("Quiet round");
  expect(record.value).toMatchObject({ credits: 10_400, belt: { charge: 11 } });
});

test("in play a wound reads 2/9, counted gear is used up, and nothing can be added or removed", async () => {
  const example = kind.example();
  const gear = [{ name: "Grenade", kg: 1, count: 1 }];
  const record = await open({ ...example, gear, wounds: { ...example.wounds, dexterity: 7 } }, false);
  expect(screen.getByRole("button", { name: /^Dex/ }).textContent).toBe("Dex 2/9");
  expect(kind.summarize(record.value).line).toMatch(/^Merchants, wounded · /);
  for (const tab of ["Character", "Psionics", "Gear"]) {
    choose(tab);
    expect(screen.queryByRole("button", { name: /^(Add|Remove|Learn)/ })).toBeNull();
  }
  tap("Use one Grenade");
  expect(record.value.gear).toEqual([{ name: "Grenade", kg: 1, count: 0 }]);
  expect(screen.getByRole("button", { name: "Use one Grenade" }).disabled).toBe(true);
  choose("Time");
  expect(screen.getByRole("button", { name: "Let 1 day pass" })).toBeTruthy();
  tap("+1 week");
  expect(record.value.hours).toBe(168);
});

const probing = { id: 1, power: "read-thoughts", name: "Read thoughts", holds: 8 };

test("typing a lower rating stops a power, and passing through 1 on the way to 12 does not", async () => {
  const record = await open({ ...kind.example(), running: [probing] }, true);
  choose("Psionics");
  box("Rating").focus();
  for (const text of ["", "1", "12"]) {
    type("Rating", text);
    await settle();
  }
  expect(record.value).toMatchObject({ rating: 12, running: [probing] });
  expect((await record.log()).join(" ")).not.toContain("stops");
  type("Rating", "5");
  expect(record.value.running).toEqual([]);
  expect((await record.log()).join(" ")).toContain("Read thoughts stops for lack of points.");
});

test("fewer points in a device stop the power that held them", async () => {
  const record = await open(
    withDevice(addDevice({ ...kind.example(), rating: 5, running: [probing] }), 1, { kind: "points" }),
    true,
  );
  choose("Psionics");
  type("Device points", "2");
  expect(record.value.running).toEqual([]);
});

test.each([false, true])("an implosion's wounds wait beside the belt (under Edit: %s)", async (editing) => {
  const belt = { mode: "shield", charge: 30, quiet: false };
  const record = await open({ ...kind.example(), belt, bloodied: true }, editing);
  throwRealDice();
  choose("Gear");
  type("Energy damage", "2");
  tap("Absorb");
  answerDice(3, 1, 1, 1);
  tap("3 on Dex");
  expect(record.value).toMatchObject({ belt: null, wounds: { dexterity: 3 }, unplaced: [1, 1, 1, 2] });
});

test("talents with no rating say why they give no powers", async () => {
  await open({ ...kind.create(), talents: { telepathy: 4 } }, false);
  choose("Psionics");
  expect(screen.getByText("Telepathy-4 cannot be used without a rating. Set one under Edit.")).toBeTruthy();
});

test("a grown psion is warned that a roll replaces her talents, and can be made a ward", async () => {
  const record = await open({ ...kind.example(), talents: { telepathy: 5 } }, true);
  throwRealDice();
  choose("Psionics");
  choose("Ward");
  expect(record.value).toMatchObject({ standing: "ward", trainingBegan: 0 });
  expect(screen.getByText(/^A new roll replaces every talent/)).toBeTruthy();
  tap("Replace talents");
  await vi.dynamicImportSettled();
  answerDice(1, 1);
  expect(await record.log()).toContain("This replaces Telepathy-5.");
});
