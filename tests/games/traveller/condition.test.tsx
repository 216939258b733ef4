import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { kind } from "../../../src/games/traveller/kind";
import { Print } from "../../../src/games/traveller/print/Psion";
import { kind as secretKind } from "../../../src/games/traveller/secret/kind";
import { conditionOf } from "../../../src/rules/traveller/character/condition";
import { factsOf } from "../../../src/sheet/kind";
import { tap } from "../../support/at-once";
import { openSheet } from "../../support/harness";

const example = kind.example();
const trance = { id: 1, power: "suspended-animation", name: "Suspended animation", holds: 3 };

test.each([
  ["Unconscious", { wakesAt: 12 }, ["Wait 12 hours"]],
  ["In a trance", { running: [trance] }, ["End the trance"]],
  ["Unconscious", { wounds: { strength: 6, dexterity: 0, endurance: 0 } }, ["Come round"]],
  ["Seriously wounded", { wounds: { strength: 6, dexterity: 9, endurance: 0 } }, ["Wait 3 hours"]],
  ["Dead", { wounds: { strength: 6, dexterity: 9, endurance: 8 } }, ["Revive", "Heal all"]],
])("“%s” shows everywhere, and the main button brings her round (%#)", async (word, state, taps) => {
  const psion = { ...example, ...state };
  const inLine = new RegExp(`^(Merchants|Secret psion), ${word.toLowerCase()} · `);
  expect(kind.summarize(psion).line).toMatch(inLine);
  expect(secretKind.summarize(secretKind.from(psion, "id")).line).toMatch(inLine);
  expect(factsOf(kind, psion).find(({ id }) => id === "condition").text).toBe(word);
  const paper = render(<Print value={psion} />);
  expect(screen.getByText(word)).toBeTruthy();
  paper.unmount();

  const record = await openSheet("psion", psion);
  expect(screen.getByText(word)).toBeTruthy();
  expect(screen.queryByRole("button", { name: "Throw" })).toBeNull();
  expect(screen.getByRole("button", { name: "Take booster" }).disabled).toBe(true);
  tap(...taps);
  expect(conditionOf(record.value)).toBe(state.wounds && word !== "Dead" ? "wounded" : "well");
});

test("the dead can be corrected under Edit", async () => {
  const wounds = { strength: 6, dexterity: 9, endurance: 8 };
  const record = await openSheet("psion", { ...example, wounds }, { editing: true });
  const type = (name, value) => fireEvent.input(screen.getByRole("textbox", { name }), { target: { value } });
  type("New skill", "Pilot-2");
  tap("Learn");
  fireEvent.click(screen.getByRole("radio", { name: "Psionics" }));
  await screen.findByRole("textbox", { name: "Rating" });
  type("Rating", "9");
  type("Telepathy", "7");
  expect(record.value).toMatchObject({ rating: 9, talents: { telepathy: 7 }, wounds });
  expect(record.value.skills.at(-1)).toEqual({ name: "Pilot", level: 2 });
});
