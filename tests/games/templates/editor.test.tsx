import { fireEvent, screen, waitFor, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import adventurer from "../../../src/games/templates/adventurer.json";
import { SHIPPED } from "../../../src/games/templates/shipped";
import { problemsOf } from "../../../src/rules/templates/check";
import { designOf } from "../../../src/rules/templates/design";
import { LIMITS } from "../../../src/rules/templates/limits";
import { fieldsOf } from "../../../src/rules/templates/template";
import { kindOf, noticeText, openedId, openSheet, readRecord, settle } from "../../support/harness";

// Roles are slow to look up among so many keys.
const button = (name) =>
  [...document.querySelectorAll("button")].findLast(
    (each) =>
      !each.closest(".live-sheet section") &&
      (each.getAttribute("aria-label") ?? (each.querySelector("b") ?? each).textContent) === name,
  );
const tap = (...names) => {
  for (const name of names) fireEvent.click(button(name));
};
const head = (title) =>
  [...document.querySelectorAll(".part-head b")].find((each) => each.textContent === title);
const unfold = (title) => fireEvent.click(head(title));
const keys = (...names) => {
  for (const name of names) fireEvent.click(within(document.querySelector(".keys")).getByText(name));
};
const box = (label) => within(document.querySelector(".editor > div")).getAllByLabelText(label)[0];
const type = (label, value) => fireEvent.input(box(label), { target: { value } });
const choose = (label, text) => {
  const select = box(label);
  select.selectedIndex = [...select.options].findIndex((option) => option.text === text);
  select.dispatchEvent(new Event("change", { bubbles: true }));
  return settle();
};
function add(sort, label, noun = "field") {
  if (!screen.queryByLabelText(`New ${noun}`)) tap(`Add a ${noun}`);
  type(`New ${noun}`, label);
  fireEvent.click(within(box(`New ${noun}`).closest("form")).getByLabelText(`Add: ${sort}`));
}
const start = async (template = undefined) =>
  openSheet("template", template ? designOf(template) : (await kindOf("template")).create(), {
    editing: true,
  });
const fields = (record) => fieldsOf(record.value.template).map(({ field }) => field);
const field = (record, id) => fields(record).find((each) => each.id === id);

test("a sheet is built by tapping, with each formula's value or fault under it", async () => {
  const record = await start();
  add("Number", "Strength");
  add("Pips", "Hit points");
  add("Formula", "Bonus");
  keys("round down", "(", "Strength", "−", "1", "0", ")", "÷", "0");
  expect(document.querySelector(".worked-out").textContent).toMatch(/cannot be read/);
  keys(")");
  expect(document.querySelector(".worked-out").textContent).toBe("It divides by zero.");
  keys("⌫", "⌫", "2", ")");
  expect(document.querySelector(".worked-out").textContent).toBe("Now: −5");
  add("Button", "Attack");
  keys("Bonus");
  expect(fields(record)).toEqual([
    { type: "number", id: "strength", label: "Strength" },
    { type: "track", id: "hit_points", label: "Hit points", max: 10, start: "full" },
    { type: "formula", id: "bonus", label: "Bonus", formula: "floor((strength − 10) ÷ 2)" },
    {
      type: "button",
      id: "attack",
      label: "Attack",
      main: true,
      steps: [{ do: "roll", id: "attack_roll", label: "Attack", dice: 1, sides: 20, plus: "bonus" }],
    },
  ]);
  tap("Make a sheet");
  await waitFor(() => expect(openedId() ?? record.id).not.toBe(record.id));
  expect(await readRecord(openedId())).toMatchObject({
    kind: "sheet",
    value: { source: record.id, values: { strength: 0 } },
  });
});

test("an id outlasts its label, and is never given again", async () => {
  const record = await start();
  add("Number", "");
  expect(noticeText()).toBe("Type its label first.");
  for (const label of ["Luck", "luck", "Or", "d20", "3rd eye", "Größe", "☠"]) add("Number", label);
  unfold("Luck");
  type("Label", "Fate");
  expect(fields(record)[0]).toMatchObject({ id: "luck", label: "Fate" });
  tap("Delete Fate");
  add("Number", "Luck");
  expect(fields(record).map(({ id }) => id)).toEqual([
    "luck_2",
    "or_2",
    "n_d20",
    "n_3rd_eye",
    "größe",
    "n_",
    "luck_3",
  ]);
  await record.undo();
  await record.undo();
  expect(fields(record)[0].id).toBe("luck");
});

test("fields are reordered, moved and deleted, and what needed one says so", async () => {
  const record = await start(adventurer);
  tap("Move Dexterity up", "Move Pack up");
  expect(
    fields(record)
      .map(({ id }) => id)
      .slice(0, 5),
  ).toEqual(["dex", "str", "con", "bonus", "gear"]);
  unfold("Dexterity");
  await choose("Move to", "Gear");
  expect(field(record, "gear").fields.at(-1).id).toBe("dex");
  expect(problemsOf(record.value.template).size).toBe(0);
  unfold("Strength");
  tap("Delete Strength");
  expect(head("Bonus").closest(".parts > div").textContent).toContain("Nothing is called “str”.");
  expect(Object.keys(record.value.template.example.values)).toEqual(["con", "oath", "gear"]);
});

test("a table's cells keep their sort, and follow their column", async () => {
  const record = await start(adventurer);
  unfold("Burden");
  add("Column", "Word", "column");
  tap("Add a row");
  type("from", "60");
  type("penalty", "−5.5");
  type("word", '"12"');
  tap("Move word up");
  expect(record.value.template.tables[0]).toMatchObject({
    columns: ["from", "word", "penalty"],
    rows: [
      [0, "", 0],
      [20, "", -1],
      [40, "", -3],
      [60, "12", -5.5],
    ],
  });
});

test("steps, questions and the rarer properties are edited", async () => {
  const record = await start(adventurer);
  unfold("Attack");
  add("Switch", "Wild", "question");
  add("Add a row", "", "step");
  await choose("List", "Gear");
  type("Its Weight", "swing + armour");
  expect(screen.getByText("Now: 13, if each roll is 1")).toBeTruthy();
  type("Only when", "wild");
  await choose("Secret", "Yes");
  expect(field(record, "attack")).toMatchObject({
    secret: true,
    asks: [{ id: "armour" }, { type: "switch", id: "wild" }],
  });
  expect(field(record, "attack").steps[4]).toEqual({
    do: "add",
    list: "gear",
    values: { weight: "swing + armour" },
    when: "wild",
  });
  tap("Try the example");
  unfold("Gear");
  fireEvent.click(screen.getByText("Start with the live sheet’s rows"));
  expect(field(record, "gear").start).toEqual(adventurer.example.values.gear);
  type("Help, a paragraph to a line", "One\nTwo\n");
  expect(record.value.template.help).toEqual(["One", "Two"]);
  expect(box("Help, a paragraph to a line").value).toBe("One\nTwo\n");
});

test("a change past a limit is refused in words", async () => {
  const sections = Array.from({ length: LIMITS.sections }, (_, at) => ({ title: `S${at}`, fields: [] }));
  const record = await start({ format: 1, name: "", sections });
  add("Section", "More", "section");
  expect(noticeText()).toBe("That would pass the limit of 30 sections.");
  expect(record.value.template.sections).toEqual(sections);
  expect(box("New section").value).toBe("More");
});

test("a list cannot be moved three deep, and its control goes back", async () => {
  const list = (id, fields = []) => ({ type: "list", id, label: id, fields });
  const sections = [{ title: "Main", fields: [list("a", [list("b")]), list("c")] }];
  const record = await start({ format: 1, name: "", sections });
  unfold("c");
  await choose("Move to", "b");
  expect(noticeText()).toBe("Lists go only two deep.");
  expect(box("Move to").selectedIndex).toBe(0);
  type("Most rows", "0");
  expect(noticeText()).toBe("It must be at least 1.");
  expect(record.value.template.sections).toEqual(sections);
});

test.each(SHIPPED)(
  "a copy of $title is whole, and looking at its forms changes nothing",
  async ({ title, load }) => {
    const record = await start();
    const template = await load();
    tap(`Copy ${title}`);
    await waitFor(() => expect(record.value.name).toBe(template.name));
    const shown = new Set();
    for (const { field, list } of fieldsOf(template))
      if (!list && !shown.has(field.type) && shown.add(field.type)) unfold(field.label || "…");
    expect((await readRecord(record.id)).value.template).toEqual(template);
  },
);

test("a file is opened, and a bad one changes nothing", async () => {
  const record = await start();
  const pick = (text) => {
    const input = document.querySelector("[type=file]");
    Object.defineProperty(input, "files", { value: [new File([text], "t.json")], configurable: true });
    input.dispatchEvent(new Event("change"));
  };
  pick(JSON.stringify(adventurer));
  await waitFor(() => expect(record.value.template).toEqual(adventurer));
  pick("{ nope");
  await waitFor(() => expect(noticeText()).toMatch(/not valid JSON/));
  expect(record.value.template).toEqual(adventurer);
});

test("an import's preview tells each field in the editor's words", async () => {
  const lines = (await kindOf("template")).fieldsOf(designOf(adventurer));
  expect(lines).toContainEqual({
    label: "Field hp",
    text: "Pips, Label: Hit points, Most: 10 + con, Starts at: full",
  });
  expect(new Set(lines.map(({ label }) => label)).size).toBe(lines.length);
});
