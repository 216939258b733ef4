import { expect, test } from "vitest";
import { inHandOf, skillWith, wornBy } from "../../../../src/rules/traveller/combat/arms";
import { rowOf } from "../../../../src/rules/traveller/combat/weapons";
import { isAble } from "../../../../src/rules/traveller/firefight/fighters";
import { firefightSchema, newFirefight } from "../../../../src/rules/traveller/firefight/schema";
import { statLine } from "../../../../src/rules/traveller/squads/kit";
import { addSquads } from "../../../../src/rules/traveller/squads/muster";
import { parseSquads } from "../../../../src/rules/traveller/squads/parse";
import { EXPERIENCE, TROOPS } from "../../../../src/rules/traveller/squads/troops";

const arms = (...ids) => ({ weapons: ids.map((id) => ({ id })) });
const REBELS = { count: 6, troop: "rebel", ...arms("carbine"), armor: "mesh" };
const MARINES = { count: 4, troop: "marines" };

test.each([
  ["6 rebels with carbines and mesh", [REBELS]],
  ["  SIX Rebels (carbine, mesh armour).", [REBELS]],
  ["６\u00a0partisans in mesh w/carbines", [REBELS]],
  ["4 marines", [MARINES]],
  ["4x Imperial Marines", [MARINES]],
  ["marines ×4", [MARINES]],
  ["4 marines, veteran", [{ ...MARINES, experience: "veteran" }]],
  ["3 Zentag pirates", [{ count: 3, troop: "zentag" }]],
  [
    "two army veterans w/ SMGs, cloth",
    [{ count: 2, troop: "army", experience: "veteran", ...arms("smg"), armor: "cloth" }],
  ],
  ["4 marines and 6 rebels with carbines and mesh", [MARINES, REBELS]],
  ["4 marines\n6 rebels with carbines and mesh", [MARINES, REBELS]],
  ["4 marines,6 rebels,carbines,mesh", [MARINES, REBELS]],
  [
    "a scout with a laser-rifle & a cutlass",
    [{ count: 1, troop: "scouts", ...arms("laser-rifle", "cutlass") }],
  ],
  ["a marine in battledress", [{ count: 1, troop: "marines", armor: "battle-dress" }]],
  ["an Operations rebel", [{ count: 1, troop: "rebel", branch: "Operations" }]],
  ["a dozen unarmed thugs, no armour", [{ count: 12, troop: "other", ...arms("hands"), armor: "none" }]],
  [
    "2 pirates with alloy cutlasses and belts",
    [{ count: 2, troop: "pirate", weapons: [{ id: "cutlass", alloy: true }], belt: true }],
  ],
])("reads %j", (text, value) => expect(parseSquads(text)).toEqual({ ok: true, value }));

test.each([
  ["", /Type who joins/],
  ["4 marnes", /“marnes” is not/],
  ["4 marines without armour", /“without” is not/],
  ["4 marines with no rifles", /“no” is not/],
  ["4 marines with rifles or SMGs", /“or” is not/],
  ["4 marines with pistols", /which do you mean: body pistol/],
  ["marines", /needs a number/],
  ["0 marines", /needs a number/],
  ["41 marines", /needs a number/],
  ["-4 marines", /not a whole number/],
  ["1.5 marines", /not a whole number/],
  ["1,5 marines", /not a whole number/],
  ["2d6 marines", /not a whole number/],
  ["3-4 marines", /not a whole number/],
  ["twenty-one marines", /both “twenty” and “one”/],
  ["a marine with 2 daggers", /number first/],
  ["a marine with daggers x2", /number first/],
  ["6 rebels, 2 with rifles", /does not say who/],
  ["4 marines and a veteran", /does not say who/],
  ["4 marines and veterans", /does not say who/],
  ["2 merchant marines", /both “merchant” and “marines”/],
  ["4 marines in mesh and cloth", /both “mesh” and “cloth”/],
  ["4 unarmed marines with rifles", /unarmed/],
  ["4 support marines", /Only rebels/],
  ["4 marines with alloy rifles", /before a blade/],
])("refuses %j", (text, error) => expect(parseSquads(text).error).toMatch(error));

const muster = (text, seed = 1) => addSquads(newFirefight(), 2, parseSquads(text).value, seed).after;

test.each(Object.keys(TROOPS))("a squad of %s is fit, armed, and as skilled as its experience", (troop) => {
  for (const [experience, { skill, terms, years }] of Object.entries(EXPERIENCE)) {
    const { after } = addSquads(newFirefight(), 1, [{ count: 5, troop, experience }], terms);
    expect(firefightSchema.parse(after).fighters.map(({ sheet }) => sheet.name)).toEqual(
      [1, 2, 3, 4, 5].map((n) => `${TROOPS[troop].name} ${n}`),
    );
    for (const fighter of after.fighters) {
      const { sheet } = fighter;
      const { weapon } = inHandOf(sheet);
      expect([isAble(fighter), fighter.player, weapon]).toEqual([true, false, TROOPS[troop].weapons[0]]);
      expect(skillWith(sheet, rowOf(weapon.id), false).level).toBeGreaterThanOrEqual(skill);
      if (troop === "rebel") expect(sheet.service.months).toBeGreaterThanOrEqual(12 * years);
      else expect(sheet.terms).toBe(terms);
    }
  }
});

test.each(["Operations", "Field Command", "Support"])(
  "rebels serve in %s, with the gear asked for",
  (branch) => {
    for (const { sheet } of muster(`8 elite ${branch} rebels with shotguns and mesh`).fighters) {
      expect([sheet.service.branch, wornBy(sheet).worn.id]).toEqual([branch, "mesh"]);
      expect(statLine(sheet, false)).toMatch(/^\w{6}.* · Shotgun-\d+ · Mesh$/);
    }
  },
);

test("a Zentag's belt shields, unless that would stop his own gun", () => {
  const [usual, gunman] = muster("a Zentag, a Zentag with a rifle").fighters.map(({ sheet }) => sheet);
  expect(usual.gear.map(({ name }) => name)).toEqual(["Laser pike", "Alloy blade"]);
  expect([usual.belt.mode, gunman.belt.mode]).toEqual(["shield", "off"]);
});

test("one seed gives one squad, numbers go on, and too many adds nobody", () => {
  const fight = muster("4 marines");
  expect(muster("4 marines")).toEqual(fight);
  expect(muster("4 marines", 2)).not.toEqual(fight);
  expect(addSquads(fight, 1, [MARINES], 3).verdict).toBe("Marine 5 and 3 more joined");
  expect(() => addSquads(fight, 1, [{ ...MARINES, count: 37 }], 3)).toThrow("room for 36 more");
});

test("a side that starts with marines is a military unit, and one that they only join is not", () => {
  const add = (fight, troop) => addSquads(fight, 1, [{ count: 1, troop }], 1).after;
  expect(add(newFirefight(), "marines").sides[0].military).toBe(true);
  expect(add(add(newFirefight(), "other"), "marines").sides[0].military).toBeUndefined();
});
