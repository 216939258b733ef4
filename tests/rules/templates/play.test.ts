import { describe, expect, test } from "vitest";
import adventurer from "../../../src/games/templates/adventurer.json";
import { prepare } from "../../../src/rules/action";
import { scripted } from "../../../src/rules/procedure";
import { OWNER, WATCHER } from "../../../src/rules/seat";
import { actions } from "../../../src/rules/templates/actions";
import { derivedOf } from "../../../src/rules/templates/explain";
import { readingOf } from "../../../src/rules/templates/reading";
import { exampleSheet, sheetSchema } from "../../../src/rules/templates/sheet";
import { shownSections } from "../../../src/rules/templates/shown";
import { templateSchema } from "../../../src/rules/templates/template";
import { openWords, view } from "../../../src/rules/templates/view";

const sheet = sheetSchema.parse(exampleSheet(templateSchema.parse(adventurer)));
const act = (on, name, args, dice = []) => scripted(prepare(actions, on, OWNER, name, args).start(), dice);
const shown = (on, id) =>
  shownSections(on)
    .flatMap(({ fields }) => fields)
    .find(({ field }) => field.id === id);

describe("the adventurer", () => {
  test("has a bonus that is the sum of its terms", () => {
    const reading = readingOf(sheet);
    expect(derivedOf(shown(sheet, "bonus").field.formula, { reading, frames: [reading.top] })).toEqual({
      value: 2,
      terms: [
        { label: "floor((Strength 16 − 10) ÷ 2)", amount: 3 },
        { label: "lookup(Burden, Load 22)", amount: -1 },
      ],
    });
  });

  test("attacks on a d20, and refuses with no hit points", () => {
    const attack = { field: "attack", answers: { armour: 19 }, at: 0 };
    expect(act(sheet, "press", attack, [17])).toMatchObject({
      verdict: "Hit",
      detail: "19 against 19",
      log: ["Foe’s armour: 19", "Attack 19: 1d20 17, Bonus +2"],
    });
    expect(act(sheet, "press", attack, [16]).verdict).toBe("Miss");
    const down = act(sheet, "set", { field: "hp", by: -18 }).after;
    expect(openWords(down, adventurer.line)).toBe("0 of 18 hit points");
    expect(() => act(down, "press", attack)).toThrow("Nobody fights with no hit points.");
  });

  test("gains and loses rows", () => {
    const added = act(sheet, "addRow", { field: "gear", at: 5 }).after;
    const row = added.values.gear[2].id;
    const heavy = act(added, "set", { field: "weight", row, to: 20 }).after;
    expect(shown(heavy, "bonus").value).toBe(0);
    const removed = act(heavy, "removeRow", { field: "gear", row }).after;
    expect(removed).toEqual(sheet);
    expect(() => act(removed, "removeRow", { field: "gear", row })).toThrow("no longer on the sheet");
  });

  test("keeps his oath from players until it is revealed, and cannot change it once frozen", () => {
    const frozen = act(sheet, "freeze", { field: "oath", at: 99 });
    expect(frozen.final).toBe(true);
    const oath = (on) => view(on, WATCHER).sections.at(-1).fields.at(-1);
    expect(oath(frozen.after)).toEqual({ id: "oath", label: "Oath", text: "Secret", frozen: 99 });
    expect(() => act(frozen.after, "set", { field: "oath", to: "" })).toThrow("Oath is frozen.");
    expect(oath(act(frozen.after, "reveal", { field: "oath", revealed: true }).after).text).toContain("bell");
  });
});
