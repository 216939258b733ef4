import { expect, test } from "vitest";
import { newPsion } from "../../../src/rules/traveller/schema";
import { readCharacter, uppOf } from "../../../src/rules/traveller/text/character";
import { readLines } from "../../../src/rules/traveller/text/lines";
import { MAX_PASTE, parseCharacters, readCharacters } from "../../../src/rules/traveller/text/paste";
import { statBlock } from "../../../src/rules/traveller/text/statBlock";
import { formatUpp } from "../../../src/rules/traveller/upp";

const read = (text) =>
  readCharacters(text).value.map(({ psion, problem, warnings }) => ({
    ...psion,
    upp: formatUpp(psion.characteristics),
    skills: psion.skills.map(({ name, level }) => `${name} ${level}`).join(", "),
    items: psion.gear.map(({ name }) => name).join(", "),
    problem,
    warnings,
  }));

const ANA = {
  name: "Ana Teal",
  upp: "68A9B7",
  age: 30,
  terms: 3,
  credits: 8000,
  skills: "Pilot 2, Vacc Suit 1",
  problem: undefined,
};
const BO = {
  name: "Bo Ferris",
  upp: "975864",
  age: 22,
  terms: 1,
  credits: 500,
  skills: "Rifle 1",
  problem: undefined,
};
const LIST = "Pilot-2, Vacc Suit-1";

/** Each shape as Ana's text. Bo's is made from it. */
const SHAPES = {
  "a book's block": `Ana Teal 68A9B7 Age 30 3 terms Cr8,000\n${LIST}`,
  "a Cepheus block": `Ana Teal    68A9B7    Age 30\nBounty Hunter (3 terms)    Cr8,000\n${LIST}\nCloth armor, High Passage (x2)`,
  "a name above a career": `Ana Teal\nRetired Scout 68A9B7 Age 30 3 terms Cr8,000\n${LIST}`,
  "a name and age above": `Ana Teal, age 30\n68A9B7\n3 terms, Cr8,000\n${LIST}`,
  "facts before the UPP": `Ana Teal, Scout, 3 terms, aged 30, 68A9B7, Cr8,000\n${LIST}`,
  "labels with the UPP last": `Character Name: Ana Teal\nSex: F   Age: 30\nSkills: ${LIST}\nMoney: 8000 credits\nTerms served: 3 terms\nUPP: 68A9B7`,
  "labels on one line": `Name: Ana Teal | Age: 30 | UPP: 68A9B7 | Terms: 3 | Cash: Cr8,000 | Skills: ${LIST}`,
  "labels and tabs": `Name\tAna Teal\nUPP\t68A9B7\nAge\t30\nTerms\t3\nCash\t8000\nSkills\t${LIST}`,
  "labels and commas": `Name,Ana Teal\nUPP,68A9B7\nAge,30\nTerms,3\nCash,8000\nSkills,"${LIST}"`,
  "labels above their values": `Name\nAna Teal\nUPP\n68A9B7\nAge\n30\nTerms\n3\nCash\n8000\nSkills\n${LIST}`,
  Markdown: `## Ana Teal\n\n*Scout, 3 terms*\n\n- **UPP:** \`68A9B7\`\n- **Age**: 30\n\n### Skills\n\n- Pilot-2\n- Vacc Suit 1\n\n### Background\n\nLeft home at age 12 with Cr40.\n\n### Cash\n\nCr8,000`,
  "a Markdown table of characteristics": `# Ana Teal\n\nAge 30, 3 terms, Cr8,000\n\n| STR | DEX | END | INT | EDU | SOC |\n|---|---|---|---|---|---|\n| 6 | 8 | 10 | 9 | 11 | 7 |\n\n**Skills:** ${LIST}`,
  "a Markdown table of labels": `| Name | Ana Teal |\n|---|---|\n| UPP | 68A9B7 |\n| Age | 30 |\n| Terms | 3 |\n| Cash | Cr8,000 |\n| Skills | ${LIST} |`,
  "characteristics with modifiers": `Ana Teal\nSTR 6 (+0) DEX 8 (+0) END 10 (+1)\nINT 9 (+1) EDU 11 (+1) SOC 7 (+0)\nAge 30, 3 terms, Cr8,000\nSkills: Pilot (2), Vacc Suit (1)`,
  "a history after": `Ana Teal 68A9B7 Age 30\n3 terms   Cr8,000\n\nSkills: ${LIST}\n\nService History:\nRolled attributes: 5899B7\nEnlisted.\n-----\nTerm 1 age 22\nUPP: 6899B7\nSkills: Gunnery-1\n\nMuster Out\nCr3,000\nAutomatic skill Pilot-1`,
  "a log before": `Initial UPP: 5899B7\nTerm 1: age 22\nLearned Pilot-1\nCash roll Cr3,000\n\nAna Teal 68A9B7 Age 30 3 terms Cr8,000\n${LIST}`,
  "cash among benefits": `Ana Teal 68A9B7 Age 30 3 terms\nSkills: ${LIST}\nBenefits: 4,000/yr Retirement Pay, Low Passage, Cr8,000`,
  "a file of settings":
    'name: Ana Teal\nupp: "68A9B7"\nage: 30\nterms: 3\ncash: 8000\nskills:\n  - Pilot: 2\n  - Vacc Suit: 1',
  "wrapped lines": "Ana Teal 68A9B7 Age\n30 3 terms Cr8,000\nPilot-2, Vacc\nSuit-1",
  "a numbered roster": `1. Ana Teal (68A9B7), age 30, 3 terms, Cr8,000: ${LIST}`,
  "a forum's quotation": `> [b]Ana Teal[/b] - 68A9B7 - Age 30 - 3 terms - Cr8,000\n> ${LIST}`,
};
const SWAPS = [
  ["Ana Teal", "Bo Ferris"],
  ["68A9B7", "975864"],
  ["6 | 8 | 10 | 9 | 11 | 7", "9 | 7 | 5 | 8 | 6 | 4"],
  [/STR 6.*\n.*/, "Str 9, Dex 7, End 5, Int 8, Edu 6, Soc 4"],
  [/Pilot.{1,3}[2)][,\s-]+Vacc\sSuit.{1,2}1\)?/, "Rifle-1"],
  [/\b30\b/, "22"],
  [/\b3\b(?!,0)/, "1"],
  [/8,?000/, "500"],
];
const asBo = (text) => SWAPS.reduce((now, [from, to]) => now.replace(from, to), text);

test.each(Object.entries(SHAPES))("reads %s, alone and in company", (_, text) => {
  expect(read(text)).toMatchObject([ANA]);
  expect(read(`${text}\n\n${asBo(text)}`)).toMatchObject([ANA, BO]);
});

test.each(Object.entries(SHAPES))("a character's own text from %s reads the same again", (_, text) => {
  const [{ source }] = readCharacters(`${text}\n\n${asBo(text)}`).value;
  expect(read(source)).toMatchObject([ANA]);
});

test("each log stays with its character", () => {
  const notes = (text) => read(text).map((each) => each.notes);
  expect(notes("Term 1 a\n\nAna 777777\n\nTerm 1 b\n\nBo 888888")).toEqual(["Term 1 a", "Term 1 b"]);
  expect(notes("Ana 777777\n\nTerm 1 a\n\nBo 888888\n\nTerm 1 b")).toEqual(["Term 1 a", "Term 1 b"]);
});

test("any two shapes can follow one another", () => {
  const wrong = Object.entries(SHAPES).flatMap(([one, first]) =>
    Object.entries(SHAPES).flatMap(([other, second]) => {
      const facts = (each) => Object.keys(ANA).map((key) => each[key]);
      const all = read(`${first}\n\n${asBo(second)}`);
      return String(all.map(facts)) === String([ANA, BO].map(facts)) ? [] : `${one}, then ${other}`;
    }),
  );
  expect(wrong).toEqual([]);
});

const ROWS = [
  ["Name", "UPP", "Age", "Terms", "Cash (Cr)", "Skills"],
  ["Ana Teal", "68A9B7", "30", "3", "8000", LIST],
  ["Bo Ferris", "975864", "22", "1", "500", "Rifle-1"],
];
const table = (gap, rows = ROWS) => rows.map((row) => row.join(gap)).join("\n");
const CSV = table(",").replace(LIST, `"${LIST}"`);

test.each([
  ["commas", CSV],
  ["commas and spaces", table(", ").replace(LIST, `"${LIST}"`)],
  ["semicolons, a title and empty rows", `\ufeffOur crew;;;;;\r\n;;;;;\r\n${table(";")}\r\n;;;;;`],
  ["tabs", table("\t")],
  ["a total", `${CSV}\nTotal,,52,4,8500,`],
  ["a code fence and a bold name", `\`\`\`csv\n${CSV.replace("Ana Teal", "**Ana Teal**\0")}\n\`\`\``],
  ["a cell of several lines", CSV.replace("2, V", "2\nV")],
  ["spaces", table("   ")],
  ["Markdown", table(" | ").replace(/^|$/gm, "|").replace("\n", "\n|---|---|\n")],
  [
    "a column each",
    table(
      "\t",
      ROWS[0].map((_, at) => ROWS.map((row) => row[at])),
    ),
  ],
  [
    "JSON in a wrapper",
    JSON.stringify(
      {
        name: "Our game",
        crew: [
          {
            name: "Ana Teal",
            stats: { str: 6, dex: 8, end: 10, int: 9, edu: 11, soc: 7 },
            age: 30,
            termsServed: 3,
            cash: 8000,
            skills: [{ name: "Pilot", level: 2 }, ["Vacc Suit", 1]],
            ship: { name: "Wren", age: 40 },
          },
          {
            first_name: "Bo",
            last_name: "Ferris",
            characteristics: [9, 7, 5, 8, 6, 4],
            age: "22",
            terms: 1,
            credits: 500,
            skills: ["Rifle-1"],
            history: ["Rolled 875864"],
          },
        ],
      },
      null,
      2,
    ),
  ],
])("reads a table or file with %s", (_, text) => expect(read(text)).toMatchObject([ANA, BO]));

test.each([
  ["Name: Bo\nUPP: 7A7O77\nAge: 42\nSkills: Rifle-1", /no “O”/],
  ["Name: Bo\nAge: 42\nSkills: Rifle-1", /No UPP/],
  ["Bo 7A787 Age 42 Cr500\nRifle-1", /has 5/],
  ["Bo 7778777 Age 42\nRifle-1", /has 7/],
  ["Bo 77787\nRifle-1", /No UPP/],
  ["Bo\nAge 42\nRifle-1", /No UPP/],
  ["# Bo\n\nRifle-1", /No UPP/],
  ["Bo\nSTR 7 DEX 7 END 7 INT 7 SOC 7", /no number for Education/],
  ["Bo\nSTR 77 DEX 7 END 7 INT 7 EDU 7 SOC 7", /Strength is 77/],
])("names %j with the cause, and feeds no one", (text, cause) => {
  const other = (name) => ({ name, age: 18, credits: 0, skills: "Pilot 2", notes: "", problem: undefined });
  const bo = { name: "Bo", problem: expect.stringMatching(cause) };
  expect(read(`Ana 777777\nPilot-2\n\n${text}\n\nCy 888888\nPilot-2`)).toMatchObject([
    other("Ana"),
    bo,
    other("Cy"),
  ]);
  expect(read(`${text}\n\nCy 888888\nPilot-2`)).toMatchObject([bo, other("Cy")]);
});

test.each([
  [CSV.replace("68A9B7", "6.8E+97"), /is no UPP/],
  [table(","), /7 cells under 6 headings/],
])("names a bad row, and reads the next %#", (text, cause) => {
  expect(read(text)).toMatchObject([{ name: "Ana Teal", problem: expect.stringMatching(cause) }, BO]);
  expect(parseCharacters(text)).toMatchObject({ value: [{ name: BO.name }], unread: [{ name: ANA.name }] });
});

test.each([
  [
    "Ana 777777\nPilot-2\nBo Ferris\nRifle-1, Cr500",
    [
      { skills: "Pilot 2", credits: 0 },
      { name: "Bo Ferris", problem: expect.any(String) },
    ],
  ],
  [
    "Name: Bo\nAge: 42\nRifle-1\n\n888888 Age 22",
    [
      { name: "Bo", problem: expect.any(String) },
      { age: 22, skills: "" },
    ],
  ],
  [
    "Pilot: Jo Marsh, 38, Merchant 779C99\nRoll Tide 888888",
    [{ name: "Jo Marsh", career: "Merchant", notes: "Pilot, 38" }, { name: "Roll Tide" }],
  ],
  [
    "STR,DEX,END,INT,EDU,SOC,Skills\n5,5,5,5,5,5,Admin-1\n9,9,9,9,9,9,",
    [{ upp: "555555" }, { upp: "999999" }],
  ],
  ["Ana 777777\nNotes: shy\nBo\n888888", [{ name: "Ana", notes: "shy" }, { name: "Bo" }]],
])("tells apart the two in %j", (text, both) => expect(read(text)).toMatchObject(both));

test("says when a quotation or JSON is cut short", () => {
  expect(read(CSV.replace('1"', "1"))[0].problem).toMatch(/never closed/);
  expect(readCharacters('{"name": "Ana", "upp": "777777"').error).toMatch(/JSON/);
});

test.each([
  "Her brother Tom (888888) lives on Regina.",
  "Patron: Baron Hask 888888",
  "Homeworld: Regina A788899-C",
  "Player name: Sam",
  "Ship name: Wren, Age: 40",
  "Pension: Cr4,000",
  "Cash: Cr2 million",
  "Cash: -500",
  "Benefits: Cr4,000 per year",
  "TL-12, Jump-2",
  "Skills: Pilot-1.5",
  "Skills: Gun Combat (Rifle-2, Pistol-1)",
  "Gained Cutlass-1",
  "Apparent age: 25",
  "Ship: Wren\nJump-2, Cr30,000,000",
  "Ship\nName: Wren\nAge: 40\nCr2,000,000",
  "Description: tall, and in debt for\nCr500",
])("keeps %s in the notes, and makes no one of it", (line) => {
  expect(parseCharacters(`Ana 777777\n${line}`).value).toEqual([{ ...newPsion(), name: "Ana", notes: line }]);
});

test.each([
  ["Skills: Unskilled -3, Pilot -2", { skills: "Unskilled -3, Pilot 2" }],
  ["Unskilled -3", { skills: "Unskilled -3" }],
  [
    "Psionics: 8\nSkills: Mind Blast 2, Admin 1",
    { rating: 8, talents: { "mind-blast": 2 }, skills: "Admin 1" },
  ],
  ["Psionic Strength: 11 (untrained)", { rating: 11, upp: "777777" }],
  ["Psionics: PSR 7, Telepathy-3", { rating: 7, talents: { telepathy: 3 }, notes: "" }],
  ["Age: 34 (looks 30)", { age: 34, notes: "Age: 34 (looks 30)" }],
  ["Marine, 4.5 terms", { career: "Marine", terms: 4, notes: "4.5 terms" }],
  ["Career: Navy (2½ terms)", { career: "Navy", terms: 2, notes: "2½ terms" }],
  ["Benefits: Cr1,000, Cr5,000, Gun", { credits: 6000, notes: "Benefits: Gun" }],
  ["Benefits: Cr1,000\nCash: 200", { credits: 200, notes: "Also listed: Cr1,000" }],
  ["Gear: 3 grenades 500 g each Cr20", { gear: [{ name: "grenades", count: 3, kg: 0.5, price: 20 }] }],
  ["Possessions:\n- Rifle\n- Map\n\nQuiet and tall", { items: "Rifle, Map", notes: "Quiet and tall" }],
  ["Weapons: none\nGear: Rifle, Cloth\narmor, Map", { items: "Rifle, Cloth armor, Map" }],
  [
    "Pilot-2, Rifle\nCutlass-1, hates cats",
    { skills: "Pilot 2, Cutlass 1", items: "Rifle", notes: "hates cats" },
  ],
  ["Admin-1, Blade\nCombat-2, Pilot-\n1", { skills: "Admin 1, Blade Combat 2, Pilot 1" }],
  ["\nImperial Navy\n3 terms\n\nCombat Training\nRifle-1", { terms: 3, skills: "Rifle 1" }],
])("reads %j", (text, facts) =>
  expect(read(`Ana 777777\n${text}`)).toMatchObject([{ name: "Ana", ...facts }]),
);

test("a ward, and skills named like a talent or a penalty, paste back the same", () => {
  const skills = [
    { name: "Telepathy", level: 2 },
    { name: "Unskilled", level: 3 },
  ];
  const all = ["ward", "student"].map((standing) => ({
    ...newPsion(),
    age: 14,
    rating: 9,
    standing,
    skills,
  }));
  expect(parseCharacters(all.map(statBlock).join("\n\n")).value).toEqual(all);
});

test("the superseded readers still read", () => {
  expect(readCharacter(readLines("Ana\n68A9B7 Age 30"))).toMatchObject({ name: "Ana", age: 30 });
  expect(uppOf({ label: "", text: "Ana 68A9B7-4" }).rating).toBe(4);
});

test.each([
  ["Jo Marsh\nBounty Hunter 779C99 Age 34", "Bounty Hunter"],
  ["**Jo Marsh** (Navy Lt Cmdr, 4 terms)\nUPP: 779C99", "Navy Lt Cmdr"],
  ["Jo Marsh, Merchant, 4 terms\nUPP: 779C99", "Merchant"],
])("tells the name from the career in %j", (text, career) =>
  expect(read(text)).toMatchObject([{ name: "Jo Marsh", career, notes: "" }]),
);

test("a second name over a stat line stays with that character, and the preview asks about it", () =>
  expect(read("Ana Teal 68A9B7\n\nKessa\nGunrunner 779C99 Age 34")).toMatchObject([
    { name: "Ana Teal", notes: "", warnings: [] },
    { name: "Gunrunner", notes: "Kessa", warnings: [expect.stringContaining("“Kessa” is in the notes")] },
  ]));

// At this size, work that grew with the square of the text would not end within a test's time limit.
test.each([
  " ",
  "\t",
  "\n",
  ",",
  "-",
  "(",
  "a",
  "1",
  '"',
  "a-1 ",
  "Age 1 ",
  "str 7 ",
  "Name ",
  "Bo\n\n",
  "a-1, b\n",
  "Age\n",
  "Term 1\n",
  ': "',
])("gets through 100,000 letters of %j", (piece) => {
  // Lines around a table are read as any others are.
  const starts = piece.includes("\n") ? ["Ana 777777\n"] : ["Ana 777777\n", "Name,UPP,Skills\nAna,777777,"];
  for (const start of starts) {
    const parsed = readCharacters(start.padEnd(MAX_PASTE / 2, piece).concat("x"));
    expect(parsed.ok ? parsed.value[0].psion.name : parsed.error).toMatch(/^Ana$|at most 50/);
  }
});
