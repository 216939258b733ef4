import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARMOR_IDS, SHIELD_IDS } from "../../../src/rules/melee/armor";
import { EDITIONS } from "../../../src/rules/melee/editions";
import { newWarrior } from "../../../src/rules/melee/kit";
import { PEOPLE_IDS } from "../../../src/rules/melee/peoples";
import { warriorBlock } from "../../../src/rules/melee/text/block";
import { disagreement } from "../../../src/rules/melee/text/figure";
import { MAX_PASTE, meleeClaim, parseFigures } from "../../../src/rules/melee/text/paste";
import { WEAPON_IDS } from "../../../src/rules/melee/weapons";

const read = (text) => parseFigures(text).value[0].reading.value;
const idOf = (gear) => gear.custom?.name ?? gear.id ?? gear.name ?? gear;

/** Each figure on a line: his name, scores and gear, or his problem. */
const outline = (text) =>
  parseFigures(text).value.map(({ name, reading }) => {
    if (!reading.ok) return `${name}: ${reading.error.split(".")[0]}`;
    const { st, dx, armor, shield, weapons } = reading.value.warrior;
    return [`${name}:`, st, dx, ...[armor, shield, ...weapons].map(idOf).filter((id) => id !== "none")].join(
      " ",
    );
  });

describe("one figure", () => {
  test.each([
    "Hild: ST 12, DX 11 (9). Leather armor, small shield, broadsword.",
    "Hild (ST 12, DX 11, IQ 8) wears leather and carries a small shield and a broad sword.",
    "Hild - ST-12 DX-11 IQ-8 MA-8; broadsword (2d); leather; sm. shield",
    "Hild, 12 ST, 11 DX, leather armour (-2 DX), buckler, broadsword 2d6",
    "Hild\nST12 DX11\nBroadsword (2d, ST 12)\nLeather (stops 2, DX -2, MA 8)\nSmall Shield",
    "Weapons: broadsword\r\nDX: 11\r\nShield: small\r\nName: Hild\r\nArmour: leather\r\nST: 12",
    "## Hild\n\n**ST** 12, **DX** 11\n\n**Talents:**\n- Crossbow\n- Shield\n\n**Gear:**\n- Broadsword\n- Leather\n- Small shield",
    "Name\nHild\nRace\nHuman\nST\n12\nFatigue\nDX\n11\nArmor\nLeather\nShield\nSmall\nWeapons\nBroadsword\n2d",
    "Hild\nHuman\nST DX IQ\n12 11 8\nbroadsword, leather, small shield",
    "| Name | ST | DX | Gear |\n|---|---|---|---|\n| Hild | 12 | 11 | leather, small shield, broadsword |",
    "Hild ST 12 DX 11 Broadsword 2d Leather and small shield",
    "Name: Hild  ST: 12  DX: 11\nWeapon 1: Broadsword  Damage: 2d\nArmor: Leather  Hits stopped: 2\nBuckler",
    "Hild\nST 12, DX 11\nBroadsword, ST 12, 2d\nLeather, stops 2\nSmall shield",
    "Name\tHild\nST\t12\nDX\t11\nGear\tleather, small shield, broadsword",
    "Hild: Strength 12, Dexterity 11. Talents: Crossbow, Spear. Gear: leather, small shield, broadsword.",
    "> Hild\n> ST = 12, DX = 11/9\n> Talents: Sword,\n> Crossbow, Spear\n> Broadsword, leather, small shield",
  ])("reads %j", (text) => expect(outline(text)).toEqual(["Hild: 12 11 leather small-shield broadsword"]));

  test("knows gear in its usual spellings and numbers", () =>
    expect(
      outline("ST 15 DX 9, chain mail, 2-handed sword, battle ax, Morning Star, lt. xbow, 2 javelins, knife"),
    ).toEqual([
      ": 15 9 chainmail two-handed-sword battleaxe morningstar light-crossbow javelin javelin dagger",
    ]));

  test("makes custom gear of what is unknown and has its numbers", () => {
    const { warrior, warnings } = read(
      "ST 13, DX 11\nWeapons: bastard sword (2d+1, ST 13), net\nArmor: scale (stops 3, -2 DX)",
    );
    expect(warrior.weapons).toMatchObject([
      { custom: { name: "bastard sword", damage: { dice: 2, adds: 1 }, st: 13 } },
    ]);
    expect(warrior.armor).toEqual({ name: "scale", stops: 3, dx: -2, ma: 10 });
    expect(warrior.notes).toBe("Weapons: net");
    expect(warnings).toEqual([expect.stringContaining("“net”")]);
  });

  test("puts IQ, race, talents and prose in the notes, and takes no gear from them", () => {
    const { warrior } = read(
      "Hild, Dwarf, age 40\nST 12, DX 11, IQ 9\nTalents: Crossbow, Spear\nShe lost her dagger at sea.",
    );
    expect(warrior.weapons).toEqual([]);
    expect(warrior.notes).toBe("Dwarf, age 40\nIQ 9\nTalents: Crossbow, Spear\nShe lost her dagger at sea.");
  });

  test("says where the text's numbers are not ours", () => {
    const { warrior, stated, warnings } = read("ST 12, DX 12 (8), chainmail, broadsword (2d+1)");
    expect(disagreement(warrior, "adjDX", stated.adjDX)).toBe("The text says 8, but his gear makes it 9.");
    expect(disagreement(warrior, "adjDX", "9/8")).toBeUndefined();
    expect(warnings).toEqual(["“broadsword (2d+1)”: it does 2d in the classic edition."]);
    expect(warrior.notes).toBe("broadsword (2d+1)");
  });
});

describe("several figures", () => {
  test.each([
    "Ana: ST 9, DX 15, rapier\nBo: ST 11, DX 13, mace",
    "Ana: ST 9, DX 15, rapier. Bo: DX 13, ST 11, mace.",
    "The guards\n\nAna\nST 9, DX 15\nRapier\n\nBo\nST 11, DX 13\nMace",
    "Ana\nHuman\nST 9\nDX 15\nRapier\nBo\nHuman\nST 11\nDX 13\nMace",
    "Ana\n\nST 9, DX 15\n\nRapier\n\nBo\n\nST 11, DX 13\n\nMace",
    "Name: Ana\nWeapon: rapier\nST 9, DX 15\nName: Bo\nWeapon: mace\nST 11, DX 13",
    "ST 9, DX 15\nName: Ana\nWeapon: rapier\n\nST 11, DX 13\nName: Bo\nWeapon: mace",
    "Name\tST\tDX\tWeapon\nAna\t9\t15\trapier\nBo\t11\t13\tmace",
  ])("splits %j", (text) => expect(outline(text)).toEqual(["Ana: 9 15 rapier", "Bo: 11 13 mace"]));

  test.each([
    ["Ana: ST 9, rapier\nBo: DX 13, ST 11, mace", "Ana: No DX found"],
    ["Ana\nST 9\nRapier\n\nBo\nDX 13\nST 11\nMace", "Ana: No DX found"],
    ["Name: Ana\nWeapon: rapier\nName: Bo\nST 11, DX 13, mace", "Ana: No ST found"],
    ["Ana\nWeapons: rapier\n\nBo\nST 11, DX 13, mace", "Ana: No ST found"],
    ["Ana: ST 900, DX 15, rapier\nBo: ST 11, DX 13, mace", "Ana: ST is “900”"],
    ["Ana: ST 1O, DX 15, rapier\nBo: ST 11, DX 13, mace", "Ana: ST is “1O”"],
  ])("names the one that cannot be read in %j, and keeps her gear from the other", (text, problem) =>
    expect(outline(text)).toEqual([problem, "Bo: 11 13 mace"]),
  );

  test("a roster's line with no scores is a figure who cannot be read", () =>
    expect(outline("Bo: ST 11, DX 13\nCy: spear, plate")).toEqual([
      "Bo: 11 13",
      "“Cy: spear, plate”: No ST found",
    ]));

  test("a last figure with no scores does not arm the one before", () =>
    expect(outline("Bo\nST 11, DX 13, mace\n\nAna\nWeapons: rapier")).toEqual([
      "Bo: 11 13 mace",
      "Ana: No ST found",
    ]));
});

test("claims Melee's scores, and not another game's", () => {
  expect(meleeClaim("Bo ST 11 DX 13")).toBeGreaterThan(0.9);
  expect(meleeClaim("Bo STR 7 DEX 8 END 9, 1st Lieutenant")).toBe(0);
});

test("refuses too much text, too many figures and overlong notes", () => {
  expect(parseFigures("x".repeat(MAX_PASTE + 1)).error).toContain("200,000");
  expect(parseFigures("x\n".repeat(10_000)).error).toContain("10,000 lines");
  expect(parseFigures("ST 12, DX 12\n".repeat(51)).error).toContain("at most 50");
  expect(outline(`Bo: ST 12, DX 12\n${"la ".repeat(7000)}`)[0]).toContain("notes would be too long");
});

describe("copying out", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const words = fc.constantFrom(
    "ST 12",
    "DX 9",
    "Name:",
    "spear",
    "shield",
    "(2d)",
    '"',
    "\\",
    ", ",
    ". ",
    " and ",
    "|",
    "*",
    "> ",
    " ",
    "\t",
    "é",
    "Notes",
  );
  const name = fc.oneof(
    fc.string({ unit: words, maxLength: 6 }),
    fc.string({ unit: "binary", maxLength: 12 }),
  );
  const some = (model, required) => fc.record(model, { requiredKeys: required, noNullPrototype: true });
  const yes = fc.constant(true);
  const shield = { name, stops: whole(0, 30), dx: whole(-30, 30) };
  const ownShield = some(shield, Object.keys(shield));
  const ownArmor = some({ ...shield, ma: whole(0, 30), metal: fc.constantFrom("mail", "plate") }, [
    ...Object.keys(shield),
    "ma",
  ]);
  const custom = some(
    {
      name,
      damage: some({ dice: whole(1, 100), adds: whole(-999, 999) }, ["dice", "adds"]),
      st: whole(0, 99),
      ...Object.fromEntries(
        ["thrown", "pole", "twoHanded", "missile", "stone", "pike", "dagger", "crossbow"].map((key) => [
          key,
          yes,
        ]),
      ),
      extraHexes: whole(0, 4),
      turnsPerShot: whole(1, 9),
      fasterAt: whole(1, 99),
    },
    ["name", "damage", "st"],
  );
  const state = { broken: fc.boolean(), lost: fc.constantFrom("dropped", "thrown") };
  const weapon = fc.oneof(
    some({ ...state, id: fc.constantFrom(...WEAPON_IDS) }, ["id", "broken"]),
    some({ ...state, id: fc.constant("custom"), custom }, ["id", "broken", "custom"]),
  );
  const parts = {
    name,
    st: whole(1, 99),
    dx: whole(1, 99),
    hits: whole(0, 999),
    experience: whole(0, 99_999),
    bought: whole(0, 8),
    armor: fc.oneof(fc.constantFrom(...ARMOR_IDS), ownArmor),
    shield: fc.oneof(fc.constantFrom(...SHIELD_IDS), ownShield),
    spareArmor: ownArmor,
    spareShield: ownShield,
    shieldState: fc.constantFrom("ready", "slung", "dropped"),
    weapons: fc
      .tuple(fc.array(weapon, { maxLength: 12 }), whole(0, 3))
      .map(([weapons, held]) => weapons.map((each, at) => ({ ...each, ready: at === held }))),
    rules: fc.record({
      edition: fc.constantFrom(...EDITIONS),
      heavyMail: fc.boolean(),
      bronzeBreaksStone: fc.boolean(),
      kneelingCover: whole(0, 9),
    }),
    notes: fc.array(name, { maxLength: 4 }).map((lines) => lines.join("\n").replaceAll("\r", "")),
  };
  const warrior = fc
    .tuple(fc.constantFrom(...PEOPLE_IDS), some(parts, []))
    .map(([people, changes]) => ({ ...newWarrior(people), ...changes }));

  test("any warriors paste back the same, with no warning", () =>
    fc.assert(
      fc.property(fc.array(warrior, { minLength: 1, maxLength: 3 }), (warriors) => {
        const readings = parseFigures(warriors.map(warriorBlock).join("\n\n")).value.map(
          ({ reading }) => reading.value ?? reading.error,
        );
        expect(readings).toEqual(
          warriors.map((each) => expect.objectContaining({ warrior: each, warnings: [] })),
        );
        for (const { warrior, stated } of readings)
          expect(disagreement(warrior, "adjDX", stated.adjDX)).toBeUndefined();
      }),
      { seed: 20, numRuns: 150 },
    ));
});

test.each([",", ";"])("reads a spreadsheet parted by %j, and names a row with no DX", (mark) => {
  const rows = ["Name,ST,DX,Armor,Weapons", 'Ax,12,12,Leather,"mace, dagger"', "Bel,10,,None,Cutlass"];
  expect(outline([...rows, "Cor: ST 15, DX 9, battleaxe"].join("\n").replace(/,(?! )/g, mark))).toEqual([
    "Ax: 12 12 leather mace dagger",
    expect.stringMatching(/^Bel: .*DX/),
    "Cor: 15 9 battleaxe",
  ]);
});
