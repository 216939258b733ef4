import { describe, expect, test } from "vitest";
import { meleeMember } from "../../src/rules/melee/campaign";
import { addWeapon } from "../../src/rules/melee/carried";
import { handBack } from "../../src/rules/melee/fight/handback";
import { addTroops } from "../../src/rules/melee/fight/joining";
import { fightNotable } from "../../src/rules/melee/fight/notable";
import { partyFight } from "../../src/rules/melee/fight/party";
import { fightSchema } from "../../src/rules/melee/fight/schema";
import { warriorHidden } from "../../src/rules/melee/fight/sight";
import { newWarrior } from "../../src/rules/melee/kit";
import { warriorNotable } from "../../src/rules/melee/notable";
import { rollWith } from "../../src/rules/procedure";
import { secretShadow, travellerMember } from "../../src/rules/traveller/campaign";
import { addGear, transact } from "../../src/rules/traveller/character/possessions";
import { psionNotable, secretNotable } from "../../src/rules/traveller/notable";
import { passTime } from "../../src/rules/traveller/path/clock";
import { newPsion } from "../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../src/rules/traveller/secret";

const sixes = (procedure) => rollWith(procedure, () => 6);
const mira = (more = {}) => ({ ...newPsion(), name: "Mira", career: "Scout", credits: 100, ...more });
const hurt = (strength, dexterity = 0, endurance = 0) => ({ wounds: { strength, dexterity, endurance } });
const psi = { rating: 9, talents: { telepathy: 4 } };
const hoplite = (more = {}) => ({ ...newWarrior("hoplite"), name: "Kleon", ...more });

describe("a Traveller in a campaign", () => {
  const take = (psion, deed) => sixes(travellerMember.receive(psion, deed));

  test.each([
    [{}, "Scout · 777777", "well"],
    [psi, "Scout · 9/9 psi", "well"],
    [hurt(5, 2), "Str 2/7 · Dex 5/7", "hurt"],
    [{ unplaced: [3, 2] }, "5 to place", "hurt"],
    [hurt(7), "Unconscious · Str 0/7", "down"],
    [hurt(7, 7, 7), "Dead", "dead"],
  ])("has a row for %j", (more, line, state) => {
    expect(travellerMember.row(mira(more))).toMatchObject({ name: "Mira", line, state });
  });

  test("takes any number of hours, in the largest unit that divides it", () => {
    expect(take(mira(), { type: "time", hours: 504 })).toMatchObject(sixes(passTime(mira(), 3, "week")));
    expect(take(mira(), { type: "time", hours: 1001 }).verdict).toBe("1,001 hours pass");
  });

  test("tells what time has brought", () => {
    expect(take(mira(psi), { type: "time", hours: 720 }).news).toBe("’s telepathy rises to 5");
    const drug = { kind: "booster", points: 3, used: 0, until: 1 };
    expect(take(mira({ ...psi, drug }), { type: "time", hours: 1 }).news).toBe("’s drug wears off");
  });

  test("is paid in her own sheet's words, with a line more for a reason", () => {
    const byHand = transact(mira(), 500);
    expect(take(mira(), { type: "pay", amount: 500 })).toEqual({ ...byHand, label: "Earn credits" });
    expect(take(mira(), { type: "pay", amount: 500, reason: "Wages" }).log).toEqual([
      ...byHand.log,
      "Reason: Wages",
    ]);
    expect(() => take(mira(), { type: "pay", amount: -101 })).toThrow("more than the Cr100");
  });

  test("gives part of a counted line, which joins a like one", () => {
    const line = { name: "Flare", kg: 0.5, count: 3 };
    const giver = mira({ gear: [line] });
    const item = { ...travellerMember.belongings(giver)[0], count: 2 };
    const left = take(giver, { type: "lose", item }).after;
    expect(left.gear).toEqual([{ ...line, count: 1 }]);
    expect(take(giver, { type: "gain", item }).after.gear).toEqual([{ ...line, count: 5 }]);
    expect(take(mira(), { type: "gain", item })).toMatchObject(addGear(mira(), "Flare", 0.5, { count: 2 }));
    expect(() => take(left, { type: "lose", item })).toThrow("The gear has changed");
  });

  test("gives the very line that was chosen, of two that differ in price", () => {
    const gear = [5, 900].map((price) => ({ name: "Ring", kg: 0, price }));
    const item = travellerMember.belongings(mira({ gear }))[1];
    expect(take(mira({ gear }), { type: "lose", item }).after.gear).toEqual([gear[0]]);
  });

  test("has secret psionics that show in her row and follow her clock", () => {
    const linked = linkTo(newSecret(), "mira", mira()).after;
    const secret = { ...linked, psionics: { ...linked.psionics, ...psi } };
    expect(secretShadow.row(secret, mira()).line).toBe("Scout · 9/9 psi");
    expect(sixes(secretShadow.follow(secret, mira()))).toBeUndefined();
    const followed = sixes(secretShadow.follow(secret, mira({ hours: 720 })));
    expect(followed.news).toBe("’s telepathy rises to 5");
    expect(secretNotable(secret, followed.after)).toEqual([{ what: "advance", text: "reaches telepathy 5" }]);
  });
});

describe("a warrior in a campaign", () => {
  const take = (warrior, deed) => sixes(meleeMember.receive(warrior, deed));

  test("rests and gains only while he lives", () => {
    expect(take(hoplite({ hits: 3 }), { type: "rest" })).toMatchObject({ after: { hits: 0 }, news: "heals" });
    expect(take(hoplite({ experience: 60 }), { type: "award", points: 50 })).toMatchObject({
      after: { experience: 110 },
      news: "can buy a point",
    });
    for (const deed of [{ type: "rest" }, { type: "award", points: 50 }])
      expect(take(hoplite({ hits: 40 }), deed)).toBeUndefined();
  });

  test("does not bring a dead rider back by resting", () => {
    const { rules: _, notes: __, ...rider } = hoplite();
    const elephant = { ...newWarrior("elephant"), crew: [40, 2].map((hits) => ({ ...rider, hits })) };
    expect(take(elephant, { type: "rest" }).after.crew.map(({ hits }) => hits)).toEqual([40, 0]);
  });

  test("hands over a weapon, and a broken one stays broken", () => {
    const armed = addWeapon(hoplite({ weapons: [] }), "club");
    const giver = { ...armed, weapons: [{ ...armed.weapons[0], broken: true }] };
    const [item] = meleeMember.belongings(giver);
    expect(item.name).toBe("Broken club");
    expect(take(giver, { type: "lose", item }).after.weapons).toEqual([]);
    expect(take(hoplite(), { type: "gain", item }).after.weapons.at(-1)).toMatchObject({
      id: "club",
      broken: true,
      ready: false,
    });
    expect(() => take(armed, { type: "lose", item })).toThrow("The gear has changed");
  });
});

describe("the party's fight", () => {
  const people = [
    { id: "kleon", value: hoplite(), hidden: false },
    { id: "dion", value: hoplite({ name: "Dion", hits: 40 }), hidden: false },
  ];
  const ready = addTroops(partyFight(people, "serial"), 2, [{ count: 1, people: "neolithic" }]).after;
  const fighters = ready.fighters.map((each) =>
    each.side === 2 ? { ...each, figure: { ...each.figure, hits: 40 } } : each,
  );
  const won = { ...ready, turn: 3, fighters };
  const ended = { ...won, ended: true };

  test("holds the living, and hands their results back", () => {
    expect(fightSchema.parse(ready).fighters.map(({ source }) => source?.id)).toEqual(["kleon", undefined]);
    const { others } = handBack(ended, new Map([["kleon", hoplite()]]), [ready.fighters[0].id], () => true);
    expect(others.get("kleon").made.after.experience).toBe(50);
  });

  test("tells the journal of its start and end, and of no side that is out of sight", () => {
    const texts = (before, after) => fightNotable(before, after).map(({ text }) => text);
    expect(texts(ready, { ...ready, turn: 1 })).toEqual(["begins"]);
    expect(texts({ ...ready, turn: 1 }, won)).toEqual([]);
    expect(texts(won, ended)).toEqual(["ends in victory for The party"]);
    expect(texts(won, warriorHidden(ended, "kleon"))).toEqual(["ends"]);
  });
});

test.each([
  [hurt(5), "wound", "is wounded: Str 2/7"],
  [hurt(7), "wound", "is unconscious: Str 0/7"],
  [hurt(7, 7, 7), "death", "dies"],
  [{ credits: 600 }, "pay", "earns Cr500"],
  [{ skills: [{ name: "Pilot", level: 1 }] }, "advance", "learns Pilot-1"],
])("the journal hears of a Traveller's %j", (more, what, text) => {
  expect(psionNotable(mira(), mira(more))).toEqual([{ what, text }]);
});

test("the journal hears of a wound once all its dice are placed, and not of healing", () => {
  expect(psionNotable(mira(), mira({ ...hurt(2), unplaced: [3] }))).toEqual([]);
  expect(psionNotable(mira(hurt(2)), mira())).toEqual([]);
});

test.each([
  [{ hits: 3 }, "wound", "is wounded: ST 9 of 12"],
  [{ hits: 40 }, "death", "dies"],
  [{ experience: 50 }, "advance", "gains 50 experience"],
  [{ st: 13, bought: 1 }, "advance", "reaches ST 13"],
])("the journal hears of a warrior's %j", (more, what, text) => {
  expect(warriorNotable(hoplite({ st: 12 }), hoplite({ st: 12, ...more }))).toEqual([{ what, text }]);
});
