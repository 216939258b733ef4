import { expect, test } from "vitest";
import { isDead } from "../../../../src/rules/traveller/character/condition";
import { amend } from "../../../../src/rules/traveller/firefight/fighters";
import { claimsOn, handBack } from "../../../../src/rules/traveller/firefight/handback";
import { partyFirefight } from "../../../../src/rules/traveller/firefight/party";
import { firefightSchema } from "../../../../src/rules/traveller/firefight/schema";
import { newPsion, psionSchema } from "../../../../src/rules/traveller/schema";

const rifle = { name: "Rifle", kg: 4, fired: 2 };
const ablat = { name: "Ablat", kg: 2 };
const belt = { mode: "shield", charge: 3, quiet: false };
const mira = { ...newPsion(), name: "Mira", rules: "book3", rating: 9, gear: [rifle, ablat], belt };
const hurt = (strength, dexterity = 0, endurance = 0) => ({
  wounds: { strength, dexterity, endurance },
  bloodied: true,
});
const lineUp = { ...partyFirefight([{ id: "m", value: mira, hidden: false }]), name: "Ramp", serial: "a" };
const fought = (change, fight = lineUp) => ({
  ...amend(fight, 3, { sheet: { ...fight.fighters[0].sheet, ...change } }),
  round: fight.round + 1,
  ended: true,
});
function give(fight, sheet = mira, named = true) {
  const { own, others } = handBack(fight, new Map(sheet ? [["m", sheet]] : []), [3], () => named);
  const { after, log } = others.get("m").made;
  return { fight: firefightSchema.parse(own.after), sheet: psionSchema.parse(after), log };
}

test("differences go back to a sheet that has changed meanwhile", () => {
  const fight = fought({
    ...hurt(4),
    gear: [
      { ...rifle, fired: 7 },
      { ...ablat, ablatHits: 2 },
    ],
    belt: { ...belt, charge: 12 },
    spent: 4,
  });
  const rope = { name: "Rope", kg: 1 };
  const { sheet, log } = give(fight, {
    ...mira,
    ...hurt(1),
    credits: 50,
    hours: 10,
    gear: [rope, ablat, { ...rifle, fired: 3 }],
  });
  expect(sheet).toMatchObject({
    credits: 50,
    bloodied: false,
    restFrom: 13,
    gear: [rope, { ablatHits: 2 }, { fired: 8 }],
  });
  expect(log).toEqual([
    "Came back from “Ramp”.",
    "Str 4/7.",
    "Ablat: worn by 2 laser hits.",
    "Rifle: 5 shots.",
    "Belt holds 12.",
    "4 psi points spent.",
  ]);
});

test("results go back once, whatever copy of the fight gives them", () => {
  const ended = fought(hurt(4));
  const first = give(ended);
  for (const fight of [first.fight, ended]) expect(() => give(fight, first.sheet)).toThrow("already");
  const more = fought(hurt(6, 2), first.fight);
  const second = give(more, first.sheet);
  expect(second.sheet.wounds).toEqual(give(fought(hurt(6, 2))).sheet.wounds);
  expect(() => give(ended, second.sheet)).toThrow("already");
  expect(give({ ...ended, serial: "b" }, first.sheet).sheet.wounds.strength).toBe(4);
  const crowded = Array.from({ length: 12 }, (_, at) => ({ id: `x${at}`, round: 1, tally: {} }));
  expect(() => give(first.fight, { ...first.sheet, receipts: crowded })).toThrow("already");
});

test("a death and a lost belt go back, the unconscious stay so, and the dead stay dead", () => {
  const stronger = { ...mira, characteristics: { ...mira.characteristics, strength: 9 } };
  const { sheet, log } = give(fought({ ...hurt(7, 7, 7), belt: null }), stronger, false);
  expect([isDead(sheet), sheet.belt, log]).toEqual([
    true,
    null,
    ["Came back from a fight.", "Dead.", "Belt destroyed."],
  ]);
  expect(give(fought(hurt(7, 2))).sheet.wounds).toEqual(hurt(7, 2).wounds);
  const limping = {
    ...partyFirefight([{ id: "m", value: { ...mira, ...hurt(5) }, hidden: false }]),
    serial: "c",
  };
  expect(isDead(give(fought(hurt(6), limping), { ...mira, ...hurt(7, 7, 7) }).sheet)).toBe(true);
});

test("a missing sheet says so, and an untouched fighter is owed nothing", () => {
  expect(() => give(fought(hurt(4)), null)).toThrow("in the bin");
  expect(() => give({ ...fought(hurt(4)), ended: false })).toThrow("End the fight");
  expect(claimsOn(fought({}), new Map([["m", mira]]))).toMatchObject([{ owed: false, paid: false }]);
});

test("a party's firefight has its living as players, with the hidden unrevealed", () => {
  const people = [mira, { ...mira, ...hurt(7, 7, 7) }, mira].map((value, at) => ({
    id: `p${at}`,
    value,
    hidden: at > 1,
  }));
  expect(firefightSchema.parse(partyFirefight(people)).fighters).toMatchObject([
    { side: 1, player: true, revealed: true, source: { id: "p0" } },
    { side: 1, player: true, revealed: false, source: { id: "p2" } },
  ]);
});
