import { fireEvent, screen, waitFor, within } from "@testing-library/preact";
import { options } from "preact";
import { expect, test } from "vitest";
import adventurer from "../../../src/games/templates/adventurer.json";
import { parseNumber } from "../../../src/rules/templates/entering";
import { exampleSheet, newSheet } from "../../../src/rules/templates/sheet";
import { fieldsOf, templateSchema } from "../../../src/rules/templates/template";
import { largeTemplate } from "../../bench/speed/large-template.js";
import {
  answerDice,
  changeRecord,
  noticeText,
  openSheet,
  settle,
  throwRealDice,
} from "../../support/harness";

const button = (name, scope = screen) => scope.getByRole("button", { name });
const tap = (name, scope = screen) => fireEvent.click(button(name, scope));
const box = (name) => screen.getByRole("textbox", { name }) as HTMLInputElement;
const dialog = () => within(screen.getByRole("dialog")) as typeof screen;
function type(name, ...texts) {
  box(name).focus();
  for (const value of texts) fireEvent.input(box(name), { target: { value } });
}

const openAdventurer = (given = {}) =>
  openSheet("sheet", exampleSheet(templateSchema.parse(adventurer)), given);
const openWith = (fields, given = {}) =>
  openSheet(
    "sheet",
    newSheet(templateSchema.parse({ format: 1, name: "Test", sections: [{ title: "All", fields }] })),
    given,
  );

test.each([
  ["1.5", 1.5],
  ["1,5", 1.5],
  ["0,125", 0.125],
  ["1½", 1.5],
  ["−2", -2],
  ["12,000", 12000],
  ["1 2", undefined],
  ["1e3", undefined],
  ["1¼", undefined],
  ["", undefined],
])("a typed %j is read as %j", (text, value) => {
  const parsed = parseNumber(text, { field: { type: "number" } } as never);
  expect(parsed.ok ? parsed.value : undefined).toBe(value);
});

test("a number steps by halves to its limit, and typing is one step to undo", async () => {
  const sheet = await openWith([{ type: "number", id: "cost", label: "Cost", step: 0.5, min: -1, max: 20 }]);
  tap("Lower Cost");
  tap("Lower Cost");
  expect(button("Lower Cost")).toHaveProperty("disabled", true);
  type("Cost", "1", "13");
  await settle();
  expect(sheet.value.values.cost).toBe(13);
  await sheet.undo();
  expect(box("Cost").value).toBe("-1");
  type("Cost", "2", "21");
  expect(screen.getByRole("alert").textContent).toBe("Too high: it is at most 20.");
  expect(sheet.value.values.cost).toBe(-1);
});

test("fixed numbers change only under Edit, and a formula shows its terms", async () => {
  const { unmount } = await openAdventurer();
  expect(screen.queryByRole("textbox", { name: "Strength" })).toBeNull();
  tap("Bonus 2");
  expect(screen.getByRole("dialog").textContent).toContain("Strength 16");
  unmount();
  await openAdventurer({ editing: true });
  type("Strength", "18");
  button("Bonus 3");
});

test("the main button gives its odds, takes a real d20 and remembers its answer", async () => {
  const sheet = await openAdventurer();
  throwRealDice();
  expect(button(/^Odds: Attack/).textContent).toContain("Hit 55% · Miss 45%");
  tap("Attack");
  type("Foe’s armour", "18");
  expect(screen.getByRole("dialog").textContent).toMatch(/Hit\s+25%/);
  tap("Attack", dialog());
  answerDice(16);
  await settle();
  expect(noticeText()).toBe("18 against 18");
  expect((await sheet.log()).join()).toContain("Attack 18");
  expect(button(/^Odds: Attack/).textContent).toContain("Foe’s armour 18 Miss 75%");
  type("Hit points", "0");
  await screen.findByText("Nobody fights with no hit points.");
});

test("odds that cannot be counted say that they are sampled", async () => {
  const roll = (id) => ({ do: "roll", id, label: id, sides: 100 });
  const steps = [roll("a"), roll("b"), { do: "say", verdict: "{a > b}" }];
  await openWith([{ type: "button", id: "duel", label: "Duel", steps }]);
  fireEvent.click(await screen.findByRole("button", { name: /^Odds: Duel Sampled/ }, { timeout: 5000 }));
  // The tap that opens the dialog does not wait for them.
  expect(dialog().queryByText("These odds are sampled.")).toBeNull();
  await dialog().findByText("These odds are sampled.", {}, { timeout: 5000 });
});

test("a main button pins no odds for one outcome, and the spread of a plain roll", async () => {
  const steps = [{ do: "roll", when: "risky", id: "luck", label: "Luck" }];
  await openWith([
    { type: "switch", id: "risky", label: "Risky" },
    { type: "button", id: "go", label: "Go", steps },
  ]);
  expect(screen.queryByRole("button", { name: /^Odds/ })).toBeNull();
  fireEvent.click(screen.getByLabelText("Risky"));
  await screen.findByRole("button", { name: "Odds: Go 1 to 6, average 3.5" });
});

test("a new row opens, stays open over a mistake, and can be removed", async () => {
  const sheet = await openAdventurer();
  tap("Add Item");
  await screen.findByRole("textbox", { name: "Item" });
  type("Item", "Rope");
  type("Weight", "heavy");
  tap(/^Axe/);
  expect(box("Item").value).toBe("Rope");
  type("Weight", "3");
  button("Load 25");
  tap("Delete Rope");
  expect(sheet.value.values.gear.map(({ item }) => item)).toEqual(["Axe", "Mail"]);
});

test("a nested row's button acts on that row, and its dialog goes if the row does", async () => {
  const asks = [{ type: "number", id: "lost", label: "Lost", start: 1 }];
  const steps = [{ do: "set", field: "men", to: "men - lost" }];
  const fields = [
    { type: "text", id: "unit", label: "Unit" },
    { type: "number", id: "men", label: "Men", start: 4 },
    { type: "button", id: "hit", label: "Hit", asks, steps },
  ];
  const units = { type: "list", id: "units", label: "Units", fields };
  const start = [{ units: [{ unit: "Foot" }, { unit: "Horse" }] }];
  const sheet = await openWith([{ type: "list", id: "wings", label: "Wings", fields: [units], start }]);
  tap("Hit: Horse");
  tap("Hit", dialog());
  button(/^Horse Men\s3$/);
  button(/^Foot Men\s4$/);
  await settle();
  tap("Hit: Foot");
  await changeRecord(sheet.id, (value) => ({ ...value, values: { wings: [] } }));
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  await sheet.undo();
  button("Hit: Foot");
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("other words may begin as an option does", async () => {
  const sheet = await openWith([
    { type: "choice", id: "job", label: "Job", options: ["Cook", "Pilot"], other: true },
  ]);
  fireEvent.change(screen.getByRole("combobox", { name: "Job" }), { target: { value: "2" } });
  type("Other Job", "cook", "cook ");
  expect(box("Other Job").value).toBe("cook ");
  type("Other Job", "cook second class");
  expect(sheet.value.values.job).toBe("cook second class");
});

test("a secret is revealed and concealed, and freezes only after a warning", async () => {
  const sheet = await openAdventurer();
  tap("Secrets of Pack");
  tap("Reveal Oath");
  expect(sheet.value.revealed).toEqual(["oath"]);
  tap("Conceal Oath");
  expect(sheet.value.revealed).toEqual([]);
  tap("Close");
  tap("Freeze Oath");
  dialog().getByText(/Undo cannot take a freeze back/);
  expect(sheet.value.frozen).toEqual({});
  tap("Freeze for good");
  screen.getByText(/^Frozen .*\d{4}/);
  screen.getByText("To bring the bell home");
  expect(screen.queryByRole("textbox", { name: "Oath" })).toBeNull();
});

test("a fault shows at its field while the rest works, and markup stays text", async () => {
  const { container } = await openWith([
    { type: "number", id: "n", label: "<b>N</b>" },
    { type: "formula", id: "share", label: "Share", formula: "6 / n" },
    { type: "note", id: "tip", label: "Tip", text: "<img src=x>" },
  ]);
  expect(screen.getByRole("alert").textContent).toBe("It divides by zero.");
  tap("Raise <b>N</b>");
  button("Share 6");
  screen.getByText("<img src=x>");
  expect(container.querySelector("img, [role=alert]")).toBeNull();
});

test("a tap on the benchmark's sheet draws one of its 100 rows", async () => {
  const template = templateSchema.parse(largeTemplate);
  expect(fieldsOf(template)).toHaveLength(200);
  const { container } = await openSheet("sheet", newSheet(template));
  expect(container.querySelectorAll(".tp-row")).toHaveLength(100);
  const { diffed } = options;
  let rows = 0;
  options.diffed = (node) => {
    if (node.type === "li") rows++;
    diffed?.(node);
  };
  fireEvent.click(screen.getByText("Attack"));
  await settle();
  options.diffed = diffed;
  expect(rows).toBe(1);
});
