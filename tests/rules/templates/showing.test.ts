import { expect, test } from "vitest";
import { rollWith } from "../../../src/rules/procedure";
import { Refusal } from "../../../src/rules/report";
import { seededDie } from "../../../src/rules/seeded";
import { exampleSheet, newSheet } from "../../../src/rules/templates/sheet";
import { showing } from "../../../src/rules/templates/showing";
import { shownSections } from "../../../src/rules/templates/shown";
import { templateSchema } from "../../../src/rules/templates/template";
import { largeTemplate } from "../../bench/speed/large-template.js";
import { shippedTemplate } from "../../support/shipped";
import { act, armyFields, BANDS, field, formula, list, number, sheetOf, start } from "./support";

const within = (groups) =>
  groups.flatMap(({ fields }) => fields.flatMap((shown) => [shown, ...within(shown.rows ?? [])]));

/** One of each way in which a field can need another. */
const tangled = () =>
  sheetOf(
    [
      ...armyFields(
        [formula("share", "men / size"), formula("rank", "count(units, men > this.men)")],
        [field("switch", "seen"), number("plan", 1, { secret: "not seen", max: "str" })],
      ),
      formula("all", "sum(units, men)"),
      formula("twice", "ALL * 2"),
      list("camps", [number("tents"), formula("each", "twice - tents")], [{}, {}]),
      list("posts", [number("height"), formula("above", "count(posts, height > this.height)")], [{}, {}]),
      field("note", "told", { text: "{side} has {twice}", when: "ready" }),
      field("track", "hp", { max: "abs(str)", start: "full", fixed: "all > 7" }),
      field("choice", "band", { table: "bands", where: "from <= str" }),
      formula("loop", "if(ready, 1, loop)"),
      formula("broken", "1 +"),
    ],
    { tables: [BANDS] },
  );

function someAct({ field, row, rows, value, options }, pick) {
  const place = { field: field.id, row };
  if (pick(12) === 0) return ["reveal", { field: field.id, revealed: pick(2) > 0 }];
  if (field.type === "button") return ["press", { ...place, at: 1 }];
  if (rows?.length && pick(2)) return ["removeRow", { ...place, row: rows[pick(rows.length)].id }];
  if (rows) return ["addRow", { ...place, at: 1 }];
  const to = { switch: !value, text: `${pick(9)}`, choice: options?.[pick(options.length || 1)] }[field.type];
  return ["set", { ...place, to: to ?? pick(17) }];
}

test.each(["tangled", "ice-war", "aircraft", "fleets", "army", "olympica", "officer"])(
  "after any act, the %s sheet shows what it would if opened afresh",
  (name) => {
    const die = seededDie(17);
    const pick = (count) =>
      Math.floor((((die() - 1) * 216 + (die() - 1) * 36 + (die() - 1) * 6 + die() - 1) / 1296) * count);
    let shown = showing(name === "tangled" ? tangled() : exampleSheet(shippedTemplate(name)));
    let done = 0;
    for (let turn = 0; turn < 150; turn++) {
      const fields = within(shown.sections);
      try {
        const [action, args] = someAct(fields[pick(fields.length)], pick);
        shown = showing(rollWith(start(shown.sheet, action, args), die).after, shown);
      } catch (error) {
        if (error instanceof Refusal) continue;
        throw error;
      }
      done++;
      expect(shown.sections).toEqual(shownSections(structuredClone(shown.sheet)));
    }
    expect(done).toBeGreaterThan(30);
  },
);

test("a change to one row reads no other row's words, and keeps all else as it was", () => {
  const sheet = newSheet(templateSchema.parse(largeTemplate));
  const [first, second] = sheet.values.gear;
  let read = 0;
  Object.defineProperty(second, "item", { get: () => `Item ${++read}` });
  const before = showing(sheet);
  const { after } = act(sheet, "press", { field: "use", row: first.id, at: 1 });
  read = 0;
  const old = new Set(within(before.sections));
  const fresh = within(showing(after, before).sections).filter((shown) => !old.has(shown));
  expect(fresh.map(({ field }) => field.id)).toEqual(["load", "gear", "amount", "worth"]);
  expect(read).toBe(0);
});
