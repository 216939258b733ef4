import { act, fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { Entry } from "../../src/ui/Entry";
import { NumberField } from "../../src/ui/NumberField";
import { TextField } from "../../src/ui/TextField";
import { settleFields } from "../../src/ui/unsettled";

function Kept({ as: Field, start, ...props }) {
  const [value, setValue] = useState(start);
  return (
    <>
      <Field label="Field" value={value} onChange={setValue} {...props} />
      <output>{value}</output>
      <button type="button" onClick={() => setValue(20)}>
        Elsewhere
      </button>
    </>
  );
}

const box = () => screen.getByRole("textbox");
const kept = () => screen.getByRole("status").textContent;
const type = (...texts) => {
  for (const value of texts) fireEvent.input(box(), { target: { value } });
};

test("a mistyped number gets a message, and the value stays as it was found", () => {
  render(<Kept as={NumberField} start={12} min={1} max={30} />);
  type("", "9", "99");
  expect([box().value, kept()]).toEqual(["99", "12"]);
  expect(screen.getByRole("alert").textContent).toBe("Too high: it runs from 1 to 30.");
  type("9");
  expect([kept(), screen.queryByRole("alert")]).toEqual(["9", null]);
});

test("an emptied box is a mistake only once it is left", () => {
  render(<Kept as={NumberField} start={12} min={1} max={30} />);
  type("");
  expect(screen.queryByRole("alert")).toBeNull();
  fireEvent.blur(box());
  expect([screen.getByRole("alert").textContent, kept()]).toEqual([
    "Type a whole number from 1 to 30.",
    "12",
  ]);
});

test("a change from elsewhere replaces a mistake, which does not come back", () => {
  render(<Kept as={NumberField} start={19} min={1} max={30} />);
  type("x");
  fireEvent.click(screen.getByText("Elsewhere"));
  expect([box().value, screen.queryByRole("alert")]).toEqual(["20", null]);
  fireEvent.click(screen.getByRole("button", { name: "Lower Field" }));
  expect([box().value, screen.queryByRole("alert")]).toEqual(["19", null]);
});

test("text past the limit stays on screen with a message", () => {
  render(<Kept as={TextField} start="ab" max={3} />);
  type("abcde");
  expect([box().value, kept()]).toEqual(["abcde", "ab"]);
  expect(screen.getByRole("alert").textContent).toMatch(/takes 3 characters, and there are 5/);
});

test("text that waits for its button is taken before a screen is left, and a choice of buttons holds it back", () => {
  const add = vi.fn();
  const parse = (text) => ({ ok: true, value: text });
  render(
    <>
      <Entry label="Skill" parse={parse} acts={{ Add: add }} />
      <Entry label="Credits" parse={parse} acts={{ Earn: add, Spend: add }} />
    </>,
  );
  let settled = null;
  const leave = () =>
    act(() => {
      settled = settleFields();
    });
  fireEvent.input(screen.getByLabelText("Skill"), { target: { value: "Pilot-1" } });
  leave();
  expect([settled, add.mock.calls]).toEqual([true, [["Pilot-1"]]]);
  fireEvent.input(screen.getByLabelText("Credits"), { target: { value: "50" } });
  leave();
  expect([settled, add.mock.calls.length]).toEqual([false, 1]);
  expect(screen.getByRole("alert").textContent).toBe("Choose Earn or Spend, or empty the box.");
});
