import { fireEvent, render, screen, within } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { kind } from "../../../src/games/melee/kind";

function Host() {
  const [value, setValue] = useState(kind.create);
  const edit = (_label, change) =>
    setValue((latest) => {
      const result = change(latest);
      return kind.schema.parse(result.after ?? result);
    });
  return <kind.Sheet value={value} edit={edit} editing setEditing={() => {}} />;
}

const button = (name) => screen.getByRole("button", { name });
const tap = (name) => fireEvent.click(button(name));

test("the example is valid and summed up in a line", () => {
  expect(kind.summarize(kind.schema.parse(kind.example()))).toEqual({
    name: "Kleon",
    line: "Hoplite · ST 9 of 12 · adjDX 8",
  });
});

test("adjDX explains itself", () => {
  render(<Host />);
  tap("adjDX 7");
  const rows = within(screen.getByRole("dialog")).getAllByRole("row");
  expect(rows.map((row) => row.textContent)).toEqual(["DX12", "Bronze−4", "Large shield−1", "adjDX7"]);
});

test("a bow that is added and readied slings the shield", () => {
  render(<Host />);
  tap("Add a weapon");
  tap(/^Longbow/);
  tap("Ready longbow");
  expect(button(/^Stops/).textContent).toBe("Stops 3");
  tap("Remove longbow");
  expect(button(/^Stops/).textContent).toBe("Stops 5");
  expect(button(/^Damage/).textContent).toBe("Damage none");
});

test("hits empty the pips, and five leave him reeling", () => {
  render(<Host />);
  tap("Take hits");
  tap("5");
  expect(screen.getByRole("img").getAttribute("aria-label")).toBe("7 of 12");
  expect(button(/^adjDX/).textContent).toBe("adjDX 5");
});

test("a mistyped ST is refused, and a low one bars the pike", () => {
  render(<Host />);
  fireEvent.input(screen.getByLabelText("ST"), { target: { value: "1x" } });
  expect(screen.getByRole("alert").textContent).toContain("whole number");
  fireEvent.input(screen.getByLabelText("ST"), { target: { value: "11" } });
  expect(screen.getByRole("region", { name: "Next strike" }).textContent).toContain("needs ST 12");
});
