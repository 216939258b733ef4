import { describe, expect, test } from "vitest";
import { breakWeapon } from "../../../../src/rules/melee/carried";
import { claimsOn } from "../../../../src/rules/melee/fight/claims";
import { withFigure } from "../../../../src/rules/melee/fight/fighters";
import { handBack } from "../../../../src/rules/melee/fight/handback";
import { addWarrior } from "../../../../src/rules/melee/fight/joining";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { markHandedBack } from "../../../../src/rules/melee/fight/spoils";
import { withTickets } from "../../../../src/rules/melee/fight/tickets";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { MAX_EXPERIENCE, MAX_RECEIPTS, warriorSchema } from "../../../../src/rules/melee/schema";
import { stateOf, wound } from "../../../../src/rules/melee/wounds";
import { act, hurt, muster, who } from "./support";

const kleon = { ...newWarrior("hoplite"), name: "Kleon" };
const ALREADY = "already handed back";

const lineUp = (warrior = kleon) => ({
  ...addWarrior(muster("peltast", "neolithic"), 1, warrior, "k").after,
  name: "The ford",
  turn: 0,
});
const begun = (warrior = kleon, serial = "firstfight") => act(lineUp(warrior), "begin", { serial });
const end = (fight) => act(fight, "endFight");
const fought = (hits, ...start) => end(hurt(begun(...start), "Kleon", hits));
const change = (fight, fn) => withFigure(fight, who(fight, "Kleon").id, fn(who(fight, "Kleon").figure));
const typed = (fight, text) => act(fight, "typeExperience", { id: who(fight, "Kleon").id, text });

function pay(fight, warrior, more = {}, mayName = true) {
  const warriors = new Map(Object.entries({ k: warrior, ...more }).filter(([, each]) => each));
  const ids = fight.fighters.map(({ id }) => id);
  const { own, others } = handBack(fight, warriors, ids, () => mayName);
  const { made, label } = others.get("k");
  return {
    fight: fightSchema.parse(own.after),
    warrior: warriorSchema.parse(made.after),
    text: [label, ...made.log].join(" "),
    own,
    others,
  };
}

describe("exactly once", () => {
  test("the fight, a copy from before and a copy from after all find it paid", () => {
    const before = fought(2);
    const { fight, warrior } = pay(before, kleon);
    expect(warrior).toMatchObject({ hits: 2, experience: 50 });
    for (const copy of [fight, before, { ...before, name: "Copy" }, typed(before, "90")])
      expect(() => pay(copy, warrior)).toThrow(ALREADY);
  });

  test("a copy on other terms does not bring the death that he was spared", () => {
    const before = fought(20);
    const { warrior } = pay(act(before, "setTerms", { stakes: "practice", wounds: false }), kleon);
    expect(warrior).toMatchObject({ hits: 0, experience: 10 });
    expect(() => pay(before, warrior)).toThrow(ALREADY);
  });

  test("a fight that is marked, but whose warrior never got his results, pays", () => {
    expect(pay(pay(fought(2), kleon).fight, kleon).warrior).toMatchObject({ hits: 2, experience: 50 });
  });

  test("another fight pays, however alike", () => {
    const { warrior } = pay(fought(2), kleon);
    expect(pay(fought(2, kleon, "secondfight"), warrior).warrior).toMatchObject({ hits: 4, experience: 100 });
  });

  test("a copy of the warrior is paid for his own part, whatever receipts he came with", () => {
    const { fight, warrior } = pay(fought(2), kleon);
    const joined = addWarrior(act(fight, "fightOn"), 1, warrior, "k2").after;
    const both = end(withTickets(joined, "newcomer"));
    const { others } = handBack(
      both,
      new Map(Object.entries({ k: warrior, k2: warrior })),
      both.fighters.map(({ id }) => id),
      () => true,
    );
    expect([...others.keys()]).toEqual(["k2"]);
    expect(others.get("k2").made.after).toMatchObject({ hits: 2, experience: 100 });
  });

  test("receipts are bounded, and a fight whose receipt was dropped stays paid", () => {
    const first = pay(end(begun()), kleon);
    let { warrior } = first;
    for (let nth = 0; nth < MAX_RECEIPTS + 2; nth++)
      ({ warrior } = pay(end(begun(warrior, `laterfight${nth}`)), warrior));
    expect(warrior.receipts).toHaveLength(MAX_RECEIPTS);
    expect(() => pay(first.fight, warrior)).toThrow(ALREADY);
  });

  test("an elephant and each rider are paid once, on one record", () => {
    const elephant = newWarrior("elephant");
    const before = end(hurt(begun(elephant), "Soldier 2", 3));
    const { warrior } = pay(before, elephant);
    expect([warrior, ...warrior.crew].map(({ experience }) => experience)).toEqual(Array(6).fill(50));
    expect(warrior.crew.map(({ hits }) => hits)).toEqual([0, 0, 3, 0, 0]);
    expect(() => pay(before, warrior)).toThrow(ALREADY);
  });
});

describe("a fight stored without tickets", () => {
  const stored = (hits) => ({
    ...change(lineUp(), (figure) => wound(figure, hits, kleon.rules)),
    turn: 3,
    ended: true,
  });

  test("takes the same tickets in every release", () => {
    expect(who(withTickets(stored(2)), "Kleon").source.ticket).toBe("35613my3see5f-5");
  });

  test("shares them with its copies, which then pay only what is new, and not with another fight", () => {
    const { warrior } = pay(stored(2), kleon);
    const copy = { ...stored(2), name: "The ford (copy)", notes: "Again" };
    expect(() => pay(copy, warrior)).toThrow(ALREADY);
    const further = end(hurt(act(copy, "fightOn"), "Kleon", 1));
    expect(pay(further, warrior).warrior).toMatchObject({ hits: 3, experience: 50 });
    expect(pay(stored(3), warrior).warrior).toMatchObject({ hits: 5, experience: 100 });
  });

  test("that was handed back pays nothing but later wounds", () => {
    const marked = markHandedBack(stored(2), who(stored(2), "Kleon").id, true).after;
    const paid = { ...kleon, hits: 2, experience: 50 };
    expect(() => pay(marked, paid)).toThrow(ALREADY);
    const further = end(hurt(act(marked, "fightOn"), "Kleon", 3));
    const { warrior } = pay(further, paid);
    expect(warrior).toMatchObject({ hits: 5, experience: 50 });
    expect(() => pay(further, warrior)).toThrow(ALREADY);
  });
});

describe("after fighting on", () => {
  const first = pay(act(fought(2), "setTerms", { stakes: "arena" }), kleon);
  const resumed = act(first.fight, "fightOn");

  test("later wounds, broken gear and a win are handed back, once", () => {
    const broken = change(resumed, (figure) => breakWeapon(figure, { at: 0, id: "hoplite-pike" }));
    const won = end(hurt(hurt(broken, "Kleon", 3), "Neolithic 1", 20));
    const { fight, warrior, text } = pay(won, first.warrior);
    expect(warrior).toMatchObject({ hits: 5, experience: 30 });
    expect(text).toContain("Took 3 hits in the fight. The hoplite pike is broken. Gained 10 experience");
    for (const again of [fight, won, first.fight]) expect(() => pay(again, warrior)).toThrow(ALREADY);
  });

  test("a death takes back the experience of a survivor", () => {
    const { warrior, text } = pay(end(hurt(resumed, "Kleon", 20)), first.warrior);
    expect([stateOf(warrior, warrior.rules), warrior.experience]).toEqual(["dead", 0]);
    expect(text).toContain("Gave back 20 experience");
  });

  test("nothing is owed if nothing happened", () => {
    expect(() => pay(end(resumed), first.warrior)).toThrow(ALREADY);
  });

  test("a man once spared stays spared when deaths are turned on", () => {
    const { fight, warrior } = pay(act(fought(20), "setTerms", { deaths: false }), kleon);
    expect([stateOf(warrior, warrior.rules), warrior.experience]).toEqual(["unconscious", 50]);
    const deadly = end(act(act(fight, "fightOn"), "setTerms", { deaths: true }));
    expect(() => pay(deadly, warrior)).toThrow(ALREADY);
  });
});

test.each(["abc", "", "-5", "1.5", "100000"])("“%s” as experience blocks the hand-back", (text) => {
  expect(() => pay(typed(fought(2), text), kleon)).toThrow("check the experience for Kleon");
});

test("typed experience is paid", () => {
  expect(pay(typed(fought(2), "1,000"), kleon).warrior.experience).toBe(1000);
});

test("his log names the fight where it may, and his old turn is forgotten", () => {
  const struck = wound({ ...kleon, guard: "defend" }, 5, kleon.rules, true);
  const { warrior, text } = pay(fought(1, struck), struck);
  expect(text).toContain("Came back from “The ford”.");
  expect(warrior).toMatchObject({ hits: 6, reeling: false, guard: "none", turn: kleon.turn });
  expect(JSON.stringify([...pay(fought(1), kleon, {}, false).others])).not.toContain("ford");
});

test.each([
  [undefined, "Dion’s sheet is deleted"],
  [{ ...kleon, experience: MAX_EXPERIENCE }, "Dion’s sheet cannot take"],
])("a sheet that cannot be changed is named, and holds up no other", (dion, why) => {
  const both = end(addWarrior(begun(), 1, { ...kleon, name: "Dion" }, "d").after);
  const { fight, warrior, own, others } = pay(both, kleon, { d: dion });
  expect([...others.keys()]).toEqual(["k"]);
  expect(own.log.join(" ")).toContain(why);
  const restored = new Map(Object.entries({ k: warrior, d: kleon }));
  expect(claimsOn(fight, restored).map(({ owed }) => owed)).toEqual([false, true]);
});
