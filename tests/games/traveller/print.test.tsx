import { render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { examplePsion } from "../../../src/games/traveller/example";
import { Blank, Print } from "../../../src/games/traveller/print/Psion";
import { Print as SecretPrint } from "../../../src/games/traveller/print/SecretPsion";
import { newSecret } from "../../../src/rules/traveller/secret";

const row = (name) =>
  [...screen.getByText(name).closest("tr").children]
    .slice(1)
    .map((cell) => cell.textContent)
    .join(" ")
    .trim();

test("a psion prints blank, with her house rules, and merged with her secret", () => {
  const { container, rerender } = render(<Blank />);
  expect(row("Read thoughts")).toBe("4 2 3 4 5 5 5 6 6 7 8");
  expect(row("Lift")).toBe("L L L+1 L+2 L+4 L+9");
  const psion = { ...examplePsion(), house: { "telepathy.short": 5, "lift.4": 20 } };
  rerender(<Print value={{ ...psion, wounds: { ...psion.wounds, dexterity: 4 } }} />);
  expect(row("✓ Read thoughts")).toBe("4 2 7 4 5 5 5 6 6 7 8");
  expect(row("Now")).toBe("6 5 8 11 10 5");
  expect(container.textContent).toMatch(/L4\s20\skg/);
  const secret = newSecret();
  const psionics = { ...secret.psionics, rating: 9, talents: { clairvoyance: 2 } };
  rerender(<SecretPrint value={{ ...secret, seen: psion, psionics, notes: "Watched." }} />);
  expect(screen.getAllByText(/✓/).map((each) => each.textContent)).toEqual(["✓ Sense"]);
  expect(container.textContent).toMatch(/Ilse Varga.*Referee’s notes: Watched\./s);
});
