import { expect, test } from "vitest";
import { readGearLine } from "../../../src/rules/traveller/character/gearLine";
import { loadKg } from "../../../src/rules/traveller/character/load";
import { addGear, countGear, dropGear } from "../../../src/rules/traveller/character/possessions";
import { learn, parseSkill } from "../../../src/rules/traveller/character/skills";
import { throwBonus } from "../../../src/rules/traveller/character/throw";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { parseCharacters } from "../../../src/rules/traveller/text/paste";
import { statBlock } from "../../../src/rules/traveller/text/statBlock";

test.each([
  ["Shotgun 3.75 kg Cr150", "Shotgun", 3.75, { price: 150 }],
  ["150 cr 3 kg tent", "tent", 3, { price: 150 }],
  ["Cr 1,500, Radio (300 g)", "Radio", 0.3, { price: 1500 }],
  ["4 kg rifle", "rifle", 4],
  ["Rope 1/2 kg", "Rope", 0.5],
  ["Rope 1½ kg", "Rope", 1.5],
  ["Rope - 2,5kg", "Rope", 2.5],
  ["Grenade x3 1 kg", "Grenade", 1, { count: 3 }],
  ["Grenade ×3 1/2 kg", "Grenade", 0.5, { count: 3 }],
  ["3x Grenade (1 kg each)", "Grenade", 1, { count: 3 }],
  ["3 x 1 kg grenades", "grenades", 1, { count: 3 }],
  ["3 grenades", "grenades", 0, { count: 3 }],
  ["1 kg 3 grenades", "grenades", 1, { count: 3 }],
  ["4 flares 2 kg total", "flares", 0.5, { count: 4 }],
  ["30 m rope 3 kg", "30 m rope", 3],
  ["9mm pistol Mk 2", "9mm pistol Mk 2", 0],
  ["AK-47 (folding) 4 kg", "AK-47 (folding)", 4],
  ['"Tent 3" 2 kg', "Tent 3", 2],
  ['"Tent 3"', "Tent 3", 0],
])("gear typed as %s", (text, name, kg, more = {}) =>
  expect(readGearLine(text).value).toEqual({ name, kg, ...more }),
);

test.each([
  ["Tent 3", "What is “3”?"],
  ["Tent 3 Cr 150", "What is “3”?"],
  ["Flour 8 oz", "What is “8”?"],
  ["Rifle 4kgg", "What is “4kgg”?"],
  ["Rifle4kg", "What is “4kg”?"],
  ["Rifle $150", "What is “150”?"],
  ["Rifle 4 kg 9 lb", "two weights"],
  ["Flare x2 x3", "two counts"],
  ["Flare x2.5", "is no count"],
  ["Rifle -4 kg", "Write a weight"],
  ["Rope 1/0 kg", "Write a weight"],
  ["x3 1 kg", "Name the item"],
])("%s is not taken", (text, why) => expect(readGearLine(text).error).toContain(why));

test("a count multiplies the load, runs down to none, and tells alike lines apart", () => {
  const { after, verdict, detail } = addGear(newPsion(), "Grenade", 1, { count: 3 });
  expect([verdict, detail]).toEqual(["Added Grenade ×3", "1 kg each · Load 3 kg"]);
  expect(addGear(after, "Map", 0).detail).toBe("Weighs nothing · Load 3 kg");
  const spent = countGear(after, 0, "Grenade", -3);
  expect([spent.verdict, loadKg(spent.after)]).toEqual(["Grenade: none left", 0]);
  expect(() => countGear(spent.after, 0, "Grenade", -1)).toThrow("no Grenade left");
  expect(() => countGear(after, 0, "Map", -1)).toThrow("no longer there");
  const two = addGear(after, "Grenade", 1, { count: 5 }).after;
  expect(dropGear(two, "Grenade", 1, 5).after).toEqual(after);
});

test.each([
  ["Unskilled -3", "Unskilled", -3],
  ["Unskilled−3", "Unskilled", -3],
  ["Pilot (-1)", "Pilot", -1],
  ["Pilot-2", "Pilot", 2],
  ["Pilot - 2", "Pilot", 2],
])("a skill typed as %s", (text, skill, bonus) => {
  const psion = psionSchema.parse(learn(newPsion(), parseSkill(text).value).after);
  expect(throwBonus(psion, { target: 8, skill, weapon: "", modifier: 0 })).toBe(bonus);
});

test("counts, prices and penalties are copied out and pasted back the same", () => {
  const psion = {
    ...newPsion(),
    skills: [{ name: "Unskilled", level: -3 }],
    gear: [
      { name: "Grenade", kg: 0.5, count: 3, price: 20 },
      { name: "Scope x4", kg: 0 },
      { name: "Flare", kg: 0, count: 0, price: 1500 },
    ],
  };
  expect(parseCharacters(statBlock(psion)).value).toEqual([psion]);
});
