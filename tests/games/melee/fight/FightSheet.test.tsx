import { fireEvent, render, screen, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { kind } from "../../../../src/games/melee/fight/kind";
import { addWarrior } from "../../../../src/rules/melee/fight/joining";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { RecordsContext } from "../../../../src/ui/records";

function Host({ start, records = {} }) {
  const [value, setValue] = useState(start);
  const edit = (_label, change) =>
    setValue((latest) => {
      const result = change(latest);
      return kind.schema.parse(result.after ?? result);
    });
  return (
    <RecordsContext.Provider value={records}>
      <kind.Sheet value={value} edit={edit} editing={false} setEditing={() => {}} />
    </RecordsContext.Provider>
  );
}

const tap = (name, scope = screen) => fireEvent.click(scope.getByRole("button", { name }));

function endedWith(...names) {
  const add = (fight, name) => addWarrior(fight, 1, { ...newWarrior("hoplite"), name }, name).after;
  return { ...names.reduce(add, kind.example()), ended: true };
}

test("the example is valid and summed up in a line", () => {
  expect(kind.summarize(kind.schema.parse(kind.example())).line).toBe("Turn 1 · 11 figures");
});

test("a mistyped troop is explained and stays in the box; taps add figures too", () => {
  render(<Host start={kind.create()} />);
  const side = within(screen.getByRole("region", { name: "Side 1" }));
  const box = side.getByLabelText("Who joins");
  fireEvent.input(box, { target: { value: "5 romans" } });
  fireEvent.submit(box.form);
  expect(screen.getByRole("alert").textContent).toContain("“romans”");
  expect(box.value).toBe("5 romans");
  tap("Pick a people", side);
  fireEvent.click(side.getByRole("radio", { name: "3" }));
  tap("Peltast");
  expect(side.getAllByRole("listitem")).toHaveLength(3);
});

test("a figure can be hidden, and can act out of order", () => {
  render(<Host start={kind.example()} />);
  tap(/^Hoplite 2/);
  fireEvent.click(screen.getByLabelText("Revealed to the players"));
  tap("Act now");
  expect(screen.getByRole("button", { name: /^Hoplite 2/ }).textContent).toContain("hidden");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Hoplite 2 to act");
  tap("Pass");
  expect(screen.getByRole("heading", { name: /to act$/ }).textContent).toBe("Peltast 1 to act");
});

test("a deleted warrior does not hold up the others, and a double tap pays once", async () => {
  const records = {
    read: async (_kind, id) => id === "Gone" && Promise.reject(new Error("It may have been deleted.")),
    change: vi.fn(async () => {}),
  };
  render(<Host start={endedWith("Gone", "Kleon")} records={records} />);
  tap("Hand back all");
  tap("Hand back all");
  await screen.findByText("Handed back");
  expect(screen.getByRole("alert").textContent).toContain("deleted");
  expect(records.change.mock.calls.map(([, id]) => id)).toEqual(["Kleon"]);
});

test("results that could not be saved are offered again", async () => {
  const records = { read: async () => {}, change: () => Promise.reject(new Error("The disk is full.")) };
  render(<Host start={endedWith("Kleon")} records={records} />);
  tap("Hand back to Kleon");
  expect((await screen.findByRole("alert")).textContent).toBe("The disk is full.");
  expect(screen.queryByText("Handed back")).toBeNull();
});

test("a hidden fight's results carry neither its name nor its foes' to a warrior's log", async () => {
  const records = { hidden: true, read: async () => {}, change: vi.fn(async () => {}) };
  const fight = { ...endedWith("Kleon"), name: "Zanzibar" };
  for (const { figure, source } of fight.fighters)
    Object.assign(figure, source ? { hits: 2 } : { name: "Quokka" });
  render(<Host start={fight} records={records} />);
  tap("Hand back all");
  await vi.waitFor(() => expect(records.change).toHaveBeenCalled());
  const [, , label, change] = records.change.mock.calls[0];
  const written = JSON.stringify([label, change(newWarrior("hoplite"))]);
  expect(written).toContain("Took 2 hits");
  expect(written).not.toMatch(/Zanzibar|Quokka/);
});
