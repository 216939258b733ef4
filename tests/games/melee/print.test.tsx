import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import * as roster from "../../../src/games/melee/print/Roster";
import { Blank, Print } from "../../../src/games/melee/print/Warriors";
import { exampleFight } from "../../../src/rules/melee/fight/example";
import { newWarrior } from "../../../src/rules/melee/kit";

const boxes = (label) =>
  screen.getAllByText(label, { selector: ".paper-box small" }).map((each) => each.nextSibling.textContent);

test("warriors print blank, in a people's kit, and filled", () => {
  const { container, rerender } = render(<Blank />);
  expect(boxes("Armour")).toEqual(["", "", "", ""]);
  expect(container.textContent).toMatch(
    /costs −4 DX.*it costs −3.*Choke-up.*on 1 against mail or bronze, and on 1–2/,
  );
  fireEvent.change(screen.getByLabelText("People"), { target: { value: "hoplite" } });
  expect(screen.getAllByText("Hoplite pike")).toHaveLength(4);
  expect(boxes("ST")).toEqual(["", "", "", ""]);
  rerender(<Print value={{ ...newWarrior("hoplite"), hits: 3 }} />);
  expect(boxes("adjDX")).toEqual(["7"]);
  expect(screen.getByRole("img").getAttribute("aria-label")).toBe("3 of 12 crossed off");
  rerender(<Print value={newWarrior("elephant")} />);
  expect(boxes("ST")).toEqual(["35", "10", "10", "10", "10", "10"]);
});

test("a roster has a row for each figure, or empty ones", () => {
  const { rerender } = render(<roster.Blank />);
  expect(screen.getAllByRole("row")).toHaveLength(23);
  const fight = exampleFight();
  rerender(<roster.Print value={fight} />);
  const [, ...rows] = screen.getAllByRole("row");
  expect(rows).toHaveLength(fight.fighters.length);
  expect(rows[0].textContent).toMatch(/Greeks.*bronze/);
});
