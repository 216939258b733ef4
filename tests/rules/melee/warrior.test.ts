import { describe, expect, test } from "vitest";
import { explain } from "../../../src/rules/derived";
import { armorOf } from "../../../src/rules/melee/armor";
import {
  addWeapon,
  breakWeapon,
  dropWeapon,
  makeReady,
  readyWeapon,
  removeWeapon,
} from "../../../src/rules/melee/carried";
import { STANDARD_RULES as rules } from "../../../src/rules/melee/editions";
import { newWarrior, oddities, outfit } from "../../../src/rules/melee/kit";
import { PEOPLE_IDS } from "../../../src/rules/melee/peoples";
import { planAttack } from "../../../src/rules/melee/plan";
import { playAttack } from "../../../src/rules/melee/play";
import { extend, foeClosesIn } from "../../../src/rules/melee/reach";
import { MAX_WEAPONS, warriorSchema } from "../../../src/rules/melee/schema";
import { PLAIN } from "../../../src/rules/melee/situation";
import { attackBar } from "../../../src/rules/melee/stats";
import { nextTurn } from "../../../src/rules/melee/turn";
import { MAX_EXTRA_HEXES, WEAPON_IDS, weaponOf } from "../../../src/rules/melee/weapons";
import { stateOf, takeHits } from "../../../src/rules/melee/wounds";
import { scripted } from "../../../src/rules/procedure";

const legacy = { ...rules, edition: "legacy" };
const hoplite = newWarrior("hoplite");
const sword = { at: 1, id: "shortsword" };

describe("tables", () => {
  test("gear that copies other gear follows the edition and switches", () => {
    expect(weaponOf("assyrian-pike", legacy).damage).toEqual({ dice: 1, adds: 1 });
    expect(weaponOf("hoplite-pike", legacy).damage).toEqual({ dice: 1, adds: 2 });
    expect(weaponOf("copper-bow", rules)).toMatchObject({ st: 10, fasterAt: 16, damage: { adds: -1 } });
    expect(armorOf("iron-leather", { ...rules, heavyMail: true }).dx).toBe(-4);
    expect(armorOf("chainmail", { ...legacy, heavyMail: true }).dx).toBe(-3);
  });

  test("the schema has room for the longest pike", () => {
    expect(Math.max(...WEAPON_IDS.map((id) => weaponOf(id, rules).extraHexes ?? 0))).toBe(MAX_EXTRA_HEXES);
  });
});

describe("kit", () => {
  test.each(PEOPLE_IDS.filter((id) => id !== "custom"))("%s is valid, armed and earns no note", (people) => {
    const warrior = warriorSchema.parse(newWarrior(people));
    expect(attackBar(warrior, rules)).toBeUndefined();
    expect(oddities(warrior, rules)).toEqual([]);
  });

  test("a people brings its last armour and shield and the ST for its first weapon", () => {
    expect(outfit({ ...hoplite, name: "Kleon", hits: 4 }, "macedonian", rules)).toMatchObject({
      name: "Kleon",
      st: 13,
      dx: 11,
      hits: 0,
      shield: "small-shield",
    });
    expect(outfit(hoplite, "custom", rules)).toEqual({ ...hoplite, people: "custom" });
  });

  test("odd choices earn notes", () => {
    expect(oddities(addWeapon({ ...hoplite, dx: 7 }, "mace"), rules)).toEqual([
      expect.stringContaining("at least 8"),
      expect.stringContaining("add up to 19"),
      "Not Hoplite gear: mace.",
      expect.stringContaining("usual load"),
    ]);
  });
});

describe("weapons", () => {
  test("removing one leaves the same one ready", () => {
    const drawn = removeWeapon(makeReady(hoplite, sword), { at: 0, id: "hoplite-pike" });
    expect(readyWeapon(drawn, rules).id).toBe("shortsword");
  });

  test("a second tap on Remove does not take the next weapon", () => {
    expect(() => removeWeapon(removeWeapon(hoplite, sword), sword)).toThrow("no longer there");
  });

  test("a full list and two ready weapons are refused", () => {
    const full = { ...hoplite, weapons: Array(MAX_WEAPONS).fill(hoplite.weapons[0]) };
    expect(() => addWeapon(full, "club")).toThrow("Remove one first");
    expect(warriorSchema.safeParse(full).success).toBe(false);
  });
});

describe("reach", () => {
  const extended = extend({ ...hoplite, phalanx: true }, 2, rules);
  const choked = foeClosesIn(extended).after;

  test("a choke-up waits for one strike", () => {
    expect(planAttack(extended, {}, PLAIN, rules).needed.value).toBe(8);
    expect(explain(planAttack(nextTurn(nextTurn(choked)), {}, PLAIN, rules).needed)).toBe(
      "DX 12, bronze −4, pike in phalanx +1, large shield −1, choke-up −2",
    );
    expect(nextTurn(scripted(playAttack(choked, {}, PLAIN, rules), [4, 4, 4]).after)).toEqual({
      ...extended,
      extension: 0,
    });
  });

  test("pulling the pike in does not shed it, but letting go of the pike does", () => {
    expect(() => extend(choked, 0, rules)).toThrow("closed in");
    const pike = { at: 0, id: "hoplite-pike" };
    for (const after of [makeReady(choked, sword), dropWeapon(choked, pike), breakWeapon(choked, pike)])
      expect(after).toMatchObject({ extension: 0, chokeUp: 0 });
    for (const after of [makeReady(choked, pike), dropWeapon(choked, sword)])
      expect(after).toMatchObject({ extension: 2, chokeUp: 2 });
  });

  test("a pike has its length, and one held short cannot be closed on", () => {
    expect(() => extend(hoplite, 3, rules)).toThrow("2 extra hexes");
    expect(() => foeClosesIn(hoplite)).toThrow("not extended");
  });
});

describe("wounds", () => {
  test.each([
    [12, 4, false],
    [12, 5, true],
    [35, 8, false],
    [35, 9, true],
  ])("ST %i taking %i reels: %s", (st, hits, reeling) => {
    expect(takeHits({ ...hoplite, st }, hits, rules).after).toMatchObject({ hits, reeling });
  });

  test("the editions fall one point apart", () => {
    const states = (edition) => [10, 11, 12, 13].map((hits) => stateOf({ ...hoplite, hits }, edition));
    expect(states(rules)).toEqual(["fighting", "unconscious", "dead", "dead"]);
    expect(states(legacy)).toEqual(["fighting", "fighting", "unconscious", "dead"]);
  });
});

test("picking another people gives back the experience spent on ST and DX", () => {
  const veteran = { ...hoplite, st: 14, bought: 2, experience: 30 };
  expect(outfit(veteran, "scythian", rules)).toMatchObject({ st: 11, dx: 13, bought: 0, experience: 230 });
  expect(outfit(veteran, "custom", rules)).toMatchObject({ st: 14, bought: 2, experience: 30 });
});
