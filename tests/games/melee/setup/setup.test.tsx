import { fireEvent, screen, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Experience } from "../../../../src/games/melee/setup/Experience";
import { FigureSetup } from "../../../../src/games/melee/setup/FigureSetup";
import { HouseRulesCard } from "../../../../src/games/melee/setup/HouseRulesCard";
import { Weapons } from "../../../../src/games/melee/setup/Weapons";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { hitsStopped } from "../../../../src/rules/melee/stats";
import { button, tap, type } from "../../../support/at-once";
import { openSheet } from "../../../support/harness";

let sheet = null;

function Part({ value, edit, act, editing }) {
  const editRules = (label, change) => edit(label, (latest) => ({ ...latest, rules: change(latest.rules) }));
  const props = { figure: value, rules: value.rules, edit, act };
  return (
    <>
      <FigureSetup {...props} />
      <Weapons {...props} editing={editing} />
      <Experience {...props} />
      <HouseRulesCard rules={value.rules} edit={editRules} />
    </>
  );
}

async function show(people, editing = true, changes = {}) {
  sheet = await openSheet("warrior", { ...newWarrior(people), ...changes }, { editing, Part });
}
const stops = () => hitsStopped(sheet.value, sheet.value.rules, "front").value;

test("the picker puts the people's kit first and shows what each weapon would do", async () => {
  await show("hoplite");
  tap("Add a weapon");
  expect(within(screen.getByRole("dialog")).getAllByRole("button")[1].textContent).toMatch(/^Hoplite pike/);
  const axe = button(/^Battleaxe/).textContent;
  expect(axe).toContain("needs ST 15, and he has 12");
  expect(axe).toContain("adjDX 8 (+1) MA 5 Stops 3 (−2) Damage 3d (more)");
});

test("the armour picker follows the edition", async () => {
  await show("hoplite");
  fireEvent.click(screen.getByLabelText("Legacy"));
  tap(/^Armour/);
  expect(button(/^Plate/).textContent).toContain("adjDX 6 (−1) MA 6 (+1) Stops 7 (+2)");
  tap(/^Plate/);
  expect(screen.getByText("Not Hoplite gear: plate.")).toBeTruthy();
});

test("a custom weapon reads damage as people write it, and is changed and removed", async () => {
  await show("scythian");
  tap("Add a weapon");
  tap("Make your own weapon");
  type("Called", "<b>falx");
  for (const text of ["1d+2", "1D6 + 2", "1+2", "1 die + 2", "１ｄ＋２", " d6\u00a0+2 "]) {
    type("Damage", "3d");
    type("Damage", text);
    expect(sheet.value.weapons[1].custom.damage, text).toEqual({ dice: 1, adds: 2 });
  }
  type("Damage", "1d8");
  expect(screen.getByRole("alert").textContent).toContain("six sides");
  fireEvent.click(screen.getByLabelText("Pole"));
  fireEvent.click(screen.getByLabelText("Counts as a pike"));
  tap("Done");
  tap("Change <b>falx");
  fireEvent.click(screen.getByLabelText("Missile"));
  expect(Object.keys(sheet.value.weapons[1].custom)).toEqual(["name", "damage", "st", "missile"]);
  tap("Remove");
  expect(sheet.value.weapons).toHaveLength(1);
});

test.each([
  ["Armour", "armour", 6, 2],
  ["Shield", "shield", 7, 3],
])("%s can be custom", async (title, noun, withIt, without) => {
  await show("hoplite");
  tap(new RegExp(`^${title}`));
  tap(`Make your own ${noun}`);
  type("Hits stopped", "4");
  tap("Done");
  expect(stops()).toBe(withIt);
  tap(new RegExp(`^${title}`));
  tap(`Change custom ${noun}`);
  tap("Remove");
  expect(stops()).toBe(without);
});

test("a dropped or slung shield stops nothing, and a dropped pike is picked up ready", async () => {
  await show("hoplite", false);
  const after = ["Sling", "Ready", "Drop", "Pick up"].map((verb) => {
    tap(`${verb} large shield`);
    return stops();
  });
  expect(after).toEqual([3, 5, 3, 5]);
  tap("Drop hoplite pike");
  expect(screen.getByText("Dropped")).toBeTruthy();
  tap("Pick up hoplite pike");
  expect(sheet.value.weapons[0].ready).toBe(true);
});

test("the rate of fire counts the bonus he would have with the bow in hand", async () => {
  await show("scythian", false, { dx: 17, weapons: [{ id: "longbow", ready: false, broken: true }] });
  expect(screen.getByText(/two shots a turn/)).toBeTruthy();
  expect(screen.getByText("Broken")).toBeTruthy();
  tap("Mend longbow");
  expect(screen.queryByText("Broken")).toBeNull();
});

test("experience is awarded and spent", async () => {
  await show("hoplite");
  fireEvent.click(screen.getByText("Arena win"));
  expect(screen.getByText("Buy 1 DX").disabled).toBe(true);
  type("Another amount", "75");
  fireEvent.submit(screen.getByText("Award").form);
  fireEvent.click(screen.getByText("Buy 1 DX"));
  expect(sheet.value).toMatchObject({ dx: 13, experience: 5, bought: 1 });
});
