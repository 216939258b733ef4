import { render, screen, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Page } from "../../../src/games/tartars/pages/Rules";

test("how to play shows the table of actions, the terrain and whose map it is", () => {
  const { container } = render(<Page />);
  const rows = within(screen.getByRole("region", { name: "Actions table" })).getAllByRole("row");
  expect(rows.slice(1).map((row) => [...row.children].map((cell) => cell.textContent).join(" "))).toEqual([
    "Sword 1 7+ 58%",
    "Bow 1–5 7+ 58%",
    "Bow 6–9 8+ 42%",
    "Bow 10–15 9+ 28%",
    "Preach 1–4 8+ 42%",
    "Preach 5–9 10+ 17%",
    "Preach 10–12 11+ 8%",
  ]);
  for (const fact of ["1d+1 off vitality", "11 or 12 beheads", "Hill: costs 4", "the magazine’s is lost"])
    expect(container.textContent).toContain(fact);
});
