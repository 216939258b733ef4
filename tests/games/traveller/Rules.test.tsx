import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { Page } from "../../../src/games/traveller/pages/Rules";

const changed = vi.hoisted(() => (numbers) => async (original) => ({ ...(await original()), ...numbers }));
vi.mock(
  "../../../src/rules/traveller/path/world",
  changed({
    POPULOUS: 101,
    ADVANCED: 102,
    BRANCH_THROWS: { burke: { dice: 103, needs: 104 }, book3: { dice: 2, needs: 105 } },
  }),
);
vi.mock("../../../src/rules/traveller/path/institute", changed({ MODEST_STANDING: 106 }));
vi.mock("../../../src/rules/traveller/path/steps", changed({ OLDEST_PUPIL: 107 }));
vi.mock("../../../src/rules/traveller/uses/perform", changed({ ASSAULT_ADDS: 108, BOOST_HOURS: 109 }));
vi.mock("../../../src/rules/traveller/uses/shield", changed({ BURKE_ARTIFICIAL: 110 }));
vi.mock("../../../src/rules/traveller/uses/running", changed({ HOURS_UNCONSCIOUS: 111 }));
vi.mock("../../../src/rules/traveller/uses/devices", changed({ KEPT_ON: 112 }));
vi.mock("../../../src/rules/traveller/character/zentag", changed({ IMPLOSION_DICE: 113 }));
vi.mock(
  "../../../src/rules/traveller/rebels/tables",
  changed({ UNDERGROUND_DICE: 114, SPECIALIST_LEVEL: 115, SURVIVOR: { level: 116, bonus: 117 } }),
);

test("the rules page follows the numbers that the rules play by", () => {
  const { container } = render(<Page />);
  const burke = container.textContent;
  fireEvent.click(screen.getByRole("radio", { name: "Book 3" }));
  for (let number = 101; number <= 117; number++)
    expect(burke + container.textContent).toContain(String(number));
  expect(burke).toMatch(/up to 3 none; 4–5 bribe.* 6–9 change.* 10 go underground; 11\+ beat/);
  expect(burke).toContain("−1 up to 2 times that, and −2 up to 3 times that");
});
