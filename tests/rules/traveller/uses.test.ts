import { expect, test } from "vitest";
import { scripted } from "../../../src/rules/procedure";
import { heal } from "../../../src/rules/traveller/character/wounds";
import { nameOfUse, pointsFree, quote } from "../../../src/rules/traveller/cost";
import { RANGES } from "../../../src/rules/traveller/ranges";
import { examine } from "../../../src/rules/traveller/rating";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { tablesOf } from "../../../src/rules/traveller/tables";
import { train } from "../../../src/rules/traveller/training";
import { boostOf } from "../../../src/rules/traveller/uses/boost";
import { stopUnsupported } from "../../../src/rules/traveller/uses/corrections";
import { addDevice, deviceFound, wearDevice, withDevice } from "../../../src/rules/traveller/uses/devices";
import { takeDrug } from "../../../src/rules/traveller/uses/drugs";
import { parseDistance, parseWeight } from "../../../src/rules/traveller/uses/measures";
import { perform } from "../../../src/rules/traveller/uses/perform";
import { stop, withRules } from "../../../src/rules/traveller/uses/running";
import { ownShields, pierceChance } from "../../../src/rules/traveller/uses/shield";
import { afterHours, hoursToRecover } from "../../../src/rules/traveller/uses/time";

const talents = { awareness: 9, "mind-blast": 6, telekinesis: 4, telepathy: 10, special: 2 };
const psion = (more = {}) => ({ ...newPsion(), rating: 11, talents, ...more });
const run = (procedure, dice = []) => psionSchema.parse(scripted(procedure, dice).after);
const wait = (who, hours) => afterHours({ ...who, hours: who.hours + hours }, hours).after;
const control = { power: "mind-control", range: "short" };

test.each([
  ["sense", "clairvoyance", 2, [1, 2, 2, 3, 3, 4, 4, 4, 5, 5]],
  ["stun", "mind-blast", 3, [4, 6, 8, 10, 12, 14]],
  ["lift", "telekinesis", 2, [2, 3, 4, 6, 11]],
  ["read-thoughts", "telepathy", 4, [2, 3, 4, 5, 5, 5, 6, 6, 7, 8]],
  ["teleport-clothed", "teleportation", 7, [1, 2, 3, 3, 3, 3, 4, 4, 5, 5]],
])("%s goes by the level and every range cost of %s", (power, talent, level, costs) => {
  const at = (has, range) =>
    quote(psion({ talents: { awareness: 11, [talent]: has } }), { power, range, kg: 5 });
  expect(RANGES.flatMap((range) => at(level, range).cost?.value ?? [])).toEqual(costs);
  expect([at(level - 1, "close").allowed, at(level, "close").allowed]).toEqual([false, true]);
});

test("a running power holds its points until it stops, and an instant one holds none", () => {
  const holding = run(perform(psion(), control));
  expect(pointsFree(holding)).toBe(1);
  expect(() => run(perform(holding, { power: "stun" }))).toThrow("only 1 free");
  expect(pointsFree(run(perform(holding, { power: "stun" }, true)))).toBe(1);
  for (const ending of ["dropped", "shielded", "range"])
    expect(stop(holding, 1, ending).after).toEqual(psion());
  expect(quote(stop(holding, 1, "telepath").after, control).whyNot).toEqual(["The psion is dead."]);
  expect(quote(psion(), { ...control, naturalShield: 1 }).allowed).toBe(false);
});

test("a victim's death costs the telepath twelve hours", () => {
  const { after } = stop(run(perform(psion(), control)), 1, "died");
  expect([11, 12].map((hours) => quote(wait(after, hours), control).allowed)).toEqual([false, true]);
});

test("Book 3 spends points, which return one an hour after three hours", () => {
  const assault = { power: "assault", naturalShield: 12 };
  const { after, log } = scripted(perform(psion({ rules: "book3" }), assault), [4, 4, 2, 3]);
  expect(log.at(-1)).toContain("11 wounds");
  expect([3, 4, 13, 99].map((hours) => pointsFree(wait(after, hours)))).toEqual([1, 2, 11, 11]);
  expect(pointsFree(wait(wait(wait(after, 2), 2), 2))).toBe(4);
});

test("Book 3 gives a natural shield to telepaths only", () => {
  const shield = (rules) => ownShields(psion({ rules, talents: { awareness: 1 } })).naturalShield;
  expect([shield("burke"), shield("book3")]).toEqual([11, 0]);
});

test("a boost lasts an hour, and regeneration is limited by the day", () => {
  const strong = run(perform(psion(), { power: "enhance-strength", points: 3 }));
  expect([
    boostOf(strong, "strength"),
    boostOf(strong, "endurance"),
    boostOf(wait(strong, 1), "strength"),
  ]).toEqual([3, 0, 0]);
  const hurt = psion({ wounds: { strength: 6, dexterity: 6, endurance: 6 } });
  const mended = run(perform(hurt, { power: "regenerate", points: 11, mend: "endurance" }));
  expect(mended.wounds).toEqual({ strength: 1, dexterity: 6, endurance: 0 });
  expect([23, 24].map((hours) => quote(wait(mended, hours), { power: "regenerate" }).allowed)).toEqual([
    false,
    true,
  ]);
});

test("drugs add points for an hour and do not stack", () => {
  const high = run(takeDrug(psion({ credits: 1500 }), "booster", true));
  expect([pointsFree(high), high.credits]).toEqual([14, 500]);
  expect(() => run(takeDrug(high, "double"))).toThrow("do not stack");
  expect(wait(run(perform(high, { ...control, range: "long" })), 1).running).toEqual([]);
  expect(pointsFree(run(takeDrug(run(perform(psion(), control)), "double")))).toBe(5);
  const harmed = run(takeDrug(psion(), "special"), [5, 6]);
  expect([harmed.rating, pointsFree(harmed), pointsFree(wait(harmed, 1))]).toEqual([10, 15, 10]);
});

test("devices grant a power, a power with points, or points, until seized", () => {
  const wearing = (kind) => withDevice(addDevice(psion({ talents: {} })), 1, { kind });
  const read = { power: "read-thoughts", device: 1 };
  expect(pointsFree(run(perform(wearing("power"), read)))).toBe(9);
  const reading = run(perform(wearing("powered"), read));
  expect([pointsFree(reading), quote(reading, read).left]).toEqual([11, 1]);
  expect([pointsFree(wearing("points")), pointsFree(wearDevice(wearing("points"), 1, false).after)]).toEqual([
    16, 11,
  ]);
  expect(run(deviceFound(reading, 1, true), [5, 6])).toEqual(reading);
  expect(run(deviceFound(reading, 1, true), [5, 5])).toMatchObject({ devices: [], running: [] });
  expect(run(deviceFound(reading, 1, false)).devices).toEqual([]);
});

test("house rules and a special talent come from the record", () => {
  const house = { "lift.4": 25, "telekinesis.short": 3, blastOn: 8 };
  const ours = psion({ house, special: { name: "Dowse", level: 2, cost: 4 } });
  expect(quote(ours, { power: "lift", kg: 20, metres: 2 })).toMatchObject({ allowed: true, left: 4 });
  expect(tablesOf(ours).lostLifts).toEqual([5, 7, 8]);
  expect(pierceChance(ours, { naturalShield: 11 })).toBeCloseTo(15 / 36);
  expect(run(perform(ours, { power: "special" })).running).toMatchObject([{ name: "Dowse", holds: 4 }]);
});

test("distances and weights are read as people type them", () => {
  const metres = ["300 m", "1.5 km", "1,5KM", " 5,000 km", "Touch", "very-long", "３００"];
  expect(metres.map((text) => parseDistance(text).value)).toEqual([300, 1500, 1500, 5e6, 0, 500, 300]);
  expect(["10kg", "100 lbs.", "100 g"].map((text) => parseWeight(text).value)).toEqual([10, 45.359237, 0.1]);
  for (const text of ["", "-3", "1.2.3", "5 parsecs", "9".repeat(41)])
    expect([parseDistance(text).ok, parseWeight(text).ok]).toEqual([false, false]);
});

test("a drug leaves no points behind, and Special never lifts them past 15", () => {
  const tired = run(perform(psion({ rules: "book3" }), { power: "probe" }));
  const high = run(takeDrug(tired, "double"));
  const used = run(perform(high, { power: "read-thoughts" }));
  expect([high, used, wait(high, 1), wait(used, 1)].map((who) => pointsFree(who))).toEqual([7, 5, 3, 3]);
  const holding = run(takeDrug(run(perform(psion(), control)), "special"), [1, 1]);
  expect(pointsFree(stop(holding, 1).after)).toBe(15);
});

test("a weight just past a limit is not shown as the limit", () => {
  expect([10, 10.001, 1.1].map((kg) => nameOfUse({ power: "lift", kg }))).toEqual([
    "Lift 10 kg",
    "Lift 10.01 kg",
    "Lift 1.1 kg",
  ]);
});

test("an artificial shield keeps out telepathy under Burke alone", () => {
  const use = { power: "read-thoughts", range: "short", artificialShield: true };
  expect(quote(psion(), use).whyNot).toEqual(["An artificial shield keeps out all telepathy."]);
  expect(quote(psion({ rules: "book3" }), use).allowed).toBe(true);
});

test("an enhancement that ends says so when it leaves her unconscious", () => {
  const strong = run(perform(psion(), { power: "enhance-strength", points: 5 }));
  const hurt = { ...strong, wounds: { ...strong.wounds, strength: 9 } };
  expect(afterHours({ ...hurt, hours: 1 }, 1).log).toContain("Now unconscious.");
  expect(stop(hurt, hurt.running[0].id).log).toContain("Now unconscious.");
});

test("a change of rules stops what was running", () => {
  expect(withRules(run(perform(psion(), control)), "book3").running).toEqual([]);
});

test("a lower rating or level stops the powers that it cannot keep up, newest first", () => {
  const busy = run(
    perform(run(perform(psion(), { power: "read-thoughts" })), { power: "lift", kg: 10, range: "long" }),
  );
  const running = (change) =>
    stopUnsupported(busy, { ...busy, ...change }).after.running.map(({ power }) => power);
  expect([9, 8, 3, null].map((rating) => running({ rating }))).toEqual([
    ["read-thoughts", "lift"],
    ["read-thoughts"],
    [],
    [],
  ]);
  expect(running({ talents: { telekinesis: 4 } })).toEqual(["lift"]);
  expect(run(examine(busy), [3, 3]).running).toHaveLength(1);
  expect(run(train(busy), [1, 1]).running).toEqual([]);
});

test.each([
  ["points", { points: 0 }],
  ["points", { kind: "power" }],
  ["powered", { points: 4 }],
  ["powered", { kind: "power" }],
  ["powered", { power: "probe" }],
])("a %s device changed to %o stops the power that needed it", (kind, change) => {
  const wearing = withDevice(addDevice(psion({ rating: 4 })), 1, { kind });
  const use = { power: "read-thoughts", range: "long", ...(kind === "powered" && { device: 1 }) };
  const reading = run(perform(wearing, use));
  const edited = (to) => stopUnsupported(reading, withDevice(reading, 1, to)).after.running;
  expect(edited({ name: "Circlet" })).toHaveLength(1);
  expect(edited(change)).toEqual([]);
});

test("healing after an enhancement ends starts from 0", () => {
  const spent = psion({ wounds: { strength: 10, dexterity: 0, endurance: 0 } });
  expect(heal(spent, "strength", 3).log).toEqual(["Strength heals 3 points, to 3.", "Now conscious."]);
  expect(run(perform(spent, { power: "regenerate", points: 3 }, true)).wounds.strength).toBe(4);
});

test("the rest that Book 3 names is the rest that it takes, with a drug or without", () => {
  const reading = (who) => run(perform(who, { power: "read-thoughts" }));
  const probing = (who) => run(perform(who, { power: "probe" }));
  const dosed = (who) => run(takeDrug(who, "booster"));
  const fresh = psion({ rules: "book3" });
  const slow = { ...fresh, house: { drugHours: 9 } };
  const tired = [
    probing(fresh),
    probing(dosed(fresh)),
    reading(dosed(fresh)),
    reading(dosed(probing(fresh))),
    probing(dosed(slow)),
  ];
  expect(tired.map(hoursToRecover)).toEqual([11, 8, 1, 11, 9]);
  for (const who of tired)
    expect([1, 0].map((short) => wait(who, hoursToRecover(who) - short).spent > 0)).toEqual([true, false]);
});

test("a teleport weighs her load", () => {
  const carrying = (kg) => psion({ talents: { teleportation: 9 }, gear: [{ name: "Pack", kg }] });
  const told = (kg, power) => scripted(perform(carrying(kg), { power }), []).log.at(-1);
  expect(quote(carrying(7.5), { power: "teleport-loaded" }).whyNot).toEqual([
    "The load is 7.5 kg, and a teleport takes at most 7 kg.",
  ]);
  expect(told(7, "teleport-loaded")).toBe("The 7 kg of gear goes too.");
  expect(told(40, "teleport-clothed")).toBe("The 40 kg of gear stays behind.");
});
