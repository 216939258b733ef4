// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, expect, test } from "vitest";
import { kind } from "../../../src/games/tartars/kind";

afterEach(cleanup);

function Host({ start, startEditing = false }) {
  const [value, setValue] = useState(start);
  const [editing, setEditing] = useState(startEditing);
  const edit = (_label, change) =>
    setValue((latest) => {
      const changed = change(latest);
      return kind.schema.parse(changed.after ?? changed);
    });
  return <kind.Sheet {...{ value, edit, editing, setEditing }} />;
}

const button = (name) => screen.getByRole("button", { name });
const tap = (...names) => {
  for (const name of names) fireEvent.click(button(name));
};
const type = (label, value) => fireEvent.input(screen.getByLabelText(label), { target: { value } });
const row = (name) => screen.getByRole("listitem", { name }).textContent;

test("one tap rolls both sheets and starts play", () => {
  render(<Host start={kind.create()} startEditing />);
  tap("Roll all");
  expect(screen.getAllByRole("button", { name: /\d+ of \d+$/ })).toHaveLength(15);
});

test("two taps convert a Tartar, who moves across with his vitality", () => {
  render(<Host start={kind.example()} />);
  tap("Tartar 3 resistance 3 of 8", "3");
  const martyrs = within(screen.getByRole("region", { name: "Martyr sheet" }));
  expect(martyrs.getByRole("button", { name: /^Convert 3/ }).getAttribute("aria-label")).toBe(
    "Convert 3 vitality 5 of 11",
  );
  expect(row("Tartar 3")).toContain("Converted");
});

test("beheading the last hostile Tartar ends the game", () => {
  render(<Host start={kind.example()} />);
  for (const number of [1, 3, 4]) tap(new RegExp(`^Tartar ${number} vitality`), /^Beheaded/);
  expect(row("Tartar 4")).toContain("Beheaded");
  expect(screen.getAllByRole("heading")[0].textContent).toBe("The Martyrs win");
  tap("Play again");
  expect(screen.queryByText("The Martyrs win")).toBeNull();
});

test("Edit corrects the fallen, and a mistyped number stays out of the record", () => {
  render(<Host start={kind.example()} startEditing />);
  type("Martyr 3 vitality left", "4");
  type("Martyr 2 vitality", "1");
  type("Martyr 2 vitality", "13");
  expect(screen.getByRole("alert").textContent).toContain("Too high");
  tap("Play");
  expect(row("Martyr 3")).toBe("M34");
  expect(row("Martyr 2")).toBe("M26");
});
