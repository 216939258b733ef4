import fc from "fast-check";
import { expect, test } from "vitest";
import { POWER_IDS } from "../../../src/rules/traveller/powers";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { TALENTS } from "../../../src/rules/traveller/talents";
import { MAX_PASTE, parseCharacters } from "../../../src/rules/traveller/text/paste";
import { statBlock } from "../../../src/rules/traveller/text/statBlock";
import { CHARACTERISTICS, formatUpp } from "../../../src/rules/traveller/upp";

const read = (text) => parseCharacters(text).value;
const BOOK = "Ana Teal 68A9B7 Age 30 3 terms Cr8,000\nPilot-2, Vacc Suit-1\nGear: Rifle (4 kg), Map";

test.each([
  ["Windows line ends", BOOK.replaceAll("\n", "\r\n")],
  ["old Mac line ends", BOOK.replaceAll("\n", "\r")],
  ["odd spaces", `\ufeff ${BOOK.replaceAll(" ", "\u00a0\t")} \n\n`],
  ["long dashes", BOOK.replaceAll("-", " — ")],
  ["letter case", BOOK.replace("68A9B7 Age", "68a9b7 AGE").replace("Cr", "CR").replace("Gear", "gear")],
  ["a forum quote", BOOK.replace(/^/gm, "> ").replace("Ana Teal", "**Ana Teal**")],
  ["terminal colours", BOOK.replace("Ana Teal", "\u001b[32mAna Teal\u001b[0m\0")],
  ["a name on its own line", BOOK.replace("Teal ", "Teal\n")],
  [
    "commas and brackets",
    BOOK.replace("68A9B7 Age 30 3 terms Cr8,000", "(68A9B7), age 30, 3 terms, 8 000 Cr"),
  ],
  ["lists under headings", BOOK.replace("Pilot-2, Vacc Suit-1", "Skills:\n- Pilot 2\n- Vacc Suit 1")],
  ["skills with no dashes", BOOK.replaceAll("-", " ")],
])("%s change nothing", (_, text) => {
  expect(read(text)).toEqual(read(BOOK));
  expect(read(text)[0]).toMatchObject({ name: "Ana Teal", credits: 8000, notes: "" });
});

test.each([
  "Owes Cr500 to a man she met at age 12.",
  "Born on Regina-3 in the spring",
  "Debt 250000",
  "Age: 1000",
  "Pilot-16",
  "Ship: Type S, hull 123456",
  "Ship: Beowulf 12A456",
  "Laser, serial no. 123456",
  "Shield belt: off, charge 31",
  "Special talent: Fire, level 16, cost 1",
  "Artificial shield: broken",
  "Device: a small black box",
  "Rules: house",
  "Talents: Pyrokinesis-3",
  `Career: ${"x".repeat(121)}`,
  "Gear: Moon (2000000 kg)",
])("keeps %s in the notes", (line) => {
  expect(read(`Ana 777777\n${line}`)).toEqual([{ ...newPsion(), name: "Ana", notes: line }]);
});

test.each([
  ["Bob 777777 Age 22\nShip: Type S, hull 123456", "777777", { age: 22, notes: "Ship: Type S, hull 123456" }],
  ["Bob Hull 123456", "123456", { name: "Bob Hull" }],
  ["Bob 7A7A70 4 terms", "7A7A70", { name: "Bob", terms: 4 }],
  ["Bob 777770, 1 term", "777770", { name: "Bob", terms: 1 }],
  ["Bob 7A7A70", "7A7A70", { name: "Bob" }],
  ["Bob 777777-9\nTeleport-5", "777777", { talents: { teleportation: 5 }, skills: [] }],
  ["Bob 777777\nPilot-1, Pilot-2", "777777", { skills: [{ name: "Pilot", level: 1 }], notes: "Pilot-2" }],
])("reads %j as one character", (text, upp, fields) => {
  expect(read(text)).toMatchObject([fields]);
  expect(formatUpp(read(text)[0].characteristics)).toBe(upp);
});

test("reads weights in any unit", () => {
  const [{ gear }] = read("Ana 777777\nGear: Rope 10 lb, Dagger (250 g), Tent 2,5 kg, Raft (4,000 kg)");
  expect(gear.map(({ kg }) => kg)).toEqual([4.536, 0.25, 2.5, 4000]);
});

test("keeps skills past the limit in the notes", () => {
  const skills = Array.from({ length: 100 }, (_, at) => `${"x".repeat(at + 1)}-1, `);
  const [ana] = read(`Ana 777777\n${skills.join("")}Medical-2`);
  expect([ana.skills.length, ana.notes]).toEqual([100, "Medical-2"]);
});

test.each([
  ["Name: Ana\nUPP: 777777\nName: Bo\nAge: 40\nUPP: 888888"],
  ["UPP: 777777\nName: Ana\n\nUPP: 888888\nName: Bo\nAge: 40"],
  ["Ana\n777777\nBo\n888888 Age 40"],
])("parts two characters in %j", (text) => {
  expect(read(text).map((each) => [each.name, formatUpp(each.characteristics), each.age])).toEqual([
    ["Ana", "777777", 18],
    ["Bo", "888888", 40],
  ]);
});

test.each([
  ["Bring dice.", /No UPP.*write "UPP:" in front/],
  ["x".repeat(MAX_PASTE + 1), /at most 200,000/],
  ["Ana 777777\n".repeat(51), /at most 50/],
  [`Ana 777777\n${"word ".repeat(5000)}`, /notes of Ana/],
])("refuses bad text %#", (text, message) => {
  expect(parseCharacters(text).error).toMatch(message);
});

const PIECES = [
  ...' ,;:-–"\\()>*|.\n\t\u00a0\u2028\ue000†é07',
  ..."Name: /UPP/upp /Notes:/Skills: /Gear: /Age 30/777777/Decade/Cr500/3 terms/Pilot-1/Telepathy/ (2 kg)/Ana/Rank".split(
    "/",
  ),
];
const awkward = (maxLength) => fc.array(fc.constantFrom(...PIECES), { maxLength }).map((all) => all.join(""));
const name = fc.oneof(awkward(6), fc.string({ unit: "binary", maxLength: 20 }));
const level = fc.integer({ min: 1, max: 15 });
const device = fc.record({
  name,
  kind: fc.constantFrom("power", "powered", "points"),
  power: fc.constantFrom(...POWER_IDS),
  level,
  points: fc.nat(99),
  spent: fc.nat(99),
  worn: fc.boolean(),
});
const sheets = fc
  .record({
    name,
    career: name,
    rank: name,
    age: fc.nat(999),
    terms: fc.nat(99),
    credits: fc.nat(999_999_999_999),
    characteristics: fc.record(Object.fromEntries(CHARACTERISTICS.map((id) => [id, fc.nat(33)]))),
    skills: fc.array(fc.record({ name, level: fc.nat(15) }), { maxLength: 4 }),
    gear: fc.array(fc.record({ name, kg: fc.double({ min: 0, max: 1e6, noNaN: true }) }), { maxLength: 4 }),
    rating: fc.option(fc.nat(15)),
    talents: fc.dictionary(fc.constantFrom(...TALENTS), fc.integer({ min: 1, max: 15 })),
    rules: fc.constantFrom("burke", "book3"),
    belt: fc.option(
      fc.record({ mode: fc.constantFrom("off", "shield", "float"), charge: fc.nat(30), quiet: fc.boolean() }),
    ),
    special: fc.record({ name, level, cost: fc.nat(99) }),
    artificialShield: fc.boolean(),
    standing: fc.constantFrom(null, "student", "ward"),
    devices: fc
      .array(device, { maxLength: 3 })
      .map((all) => all.map((each, at) => ({ ...each, id: at + 1 }))),
    notes: awkward(30),
  })
  .map((fields) => ({ ...newPsion(), ...fields }));

test("stat blocks paste back the same, alone or together", () => {
  fc.assert(
    fc.property(fc.array(sheets, { minLength: 1, maxLength: 3 }), (all) => {
      expect(read(all.map(statBlock).join("\n\n"))).toEqual(all);
    }),
    { seed: 1977, numRuns: 500 },
  );
});

test("any text gives valid sheets or a clear error", () => {
  fc.assert(
    fc.property(fc.array(awkward(12)), (parts) => {
      const parsed = parseCharacters(parts.join(" "));
      if (parsed.ok) for (const psion of parsed.value) expect(psionSchema.parse(psion)).toEqual(psion);
      else expect(parsed.error).toMatch(/^No UPP found/);
    }),
    { seed: 1978, numRuns: 1000 },
  );
});
