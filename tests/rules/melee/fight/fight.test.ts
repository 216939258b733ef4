import { describe, expect, test } from "vitest";
import { breakWeapon, setShield } from "../../../../src/rules/melee/carried";
import { attackIn, forceBack, pass, pushable, targetFor } from "../../../../src/rules/melee/fight/acts";
import { exampleFight } from "../../../../src/rules/melee/fight/example";
import { removeFighter, withFigure } from "../../../../src/rules/melee/fight/fighters";
import { formPairs, formPhalanx } from "../../../../src/rules/melee/fight/formations";
import { addTroops, addWarrior, nameOf } from "../../../../src/rules/melee/fight/joining";
import { startTurn, turnOrder, waiting } from "../../../../src/rules/melee/fight/order";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { newFight, verdict } from "../../../../src/rules/melee/fight/sides";
import { applySpoils, markHandedBack, spoilsOf } from "../../../../src/rules/melee/fight/spoils";
import { parseTroops } from "../../../../src/rules/melee/fight/troops";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { attackKinds, PLAIN } from "../../../../src/rules/melee/situation";
import { setGuard } from "../../../../src/rules/melee/turn";
import { stateOf, wound } from "../../../../src/rules/melee/wounds";
import { drive, rollWith, scripted } from "../../../../src/rules/procedure";
import { seededDie } from "../../../../src/rules/seeded";
import { muster, who } from "./support";

const change = (fight, name, fn) => withFigure(fight, who(fight, name).id, fn(who(fight, name).figure));
const hurt = (fight, name, hits) => change(fight, name, (figure) => wound(figure, hits, fight.rules));
const next = (fight) => rollWith(startTurn(fight), seededDie(3)).after;
function attack(fight, by, at, totals, situation = {}) {
  const made = drive(
    attackIn(fight, who(fight, by).id, who(fight, at).id, { ...PLAIN, ...situation }),
    () => totals.shift() ?? expect.unreachable(),
  );
  expect(totals).toEqual([]);
  return { after: fightSchema.parse(made.after), text: made.log.join(" ") };
}

describe("joining", () => {
  test.each(["5 peltasts", " ５  PELTASTS. ", "five Peltast", "peltasts x5", "5× pelt"])("reads %s", (text) =>
    expect(parseTroops(text).value).toEqual([{ count: 5, people: "peltast" }]),
  );

  test.each([
    ["", "Type who joins"],
    ["5", "names no people"],
    ["3 romans", "No people is called “romans”"],
    ["2 assyrians", "Early Assyrian or Late Assyrian or Light Assyrian"],
    ["0 hoplites", "from 1 to 40"],
    ["-2 hoplites", "from 1 to 40"],
    ["2.5 hoplites", "from 1 to 40"],
    ["41 hoplites", "from 1 to 40"],
  ])("refuses “%s”", (text, error) => expect(parseTroops(text).error).toContain(error));

  test("an elephant brings a crew who count towards the 40, and leaves with them", () => {
    const fight = muster("a war elephant and 2 neolithic spearmen", "32 hoplites");
    expect(fight.fighters).toHaveLength(40);
    expect(() => addTroops(fight, 1, [{ count: 1, people: "nubian" }])).toThrow("holds 40 figures");
    expect(removeFighter(fight, fight.fighters[0].id).after.fighters).toHaveLength(34);
  });
});

describe("turns", () => {
  test("adjDX sets the order, and a tie between foes is rolled until it breaks", () => {
    const { after, log } = scripted(startTurn(muster("hoplite, peltast", "peltast")), [4, 4, 2, 6]);
    expect(turnOrder(after).map(nameOf)).toEqual(["Peltast 2", "Peltast 1", "Hoplite 1"]);
    expect(log[1]).toBe("Ties: Peltast 2 rolled 4, then 6; Peltast 1 rolled 4, then 2.");
  });

  test("a turn's hits add up, and reeling lasts to the end of his next action", () => {
    let fight = muster("2 peltasts", "achaean");
    fight = pass(fight, who(fight, "Achaean 1").id).after;
    fight = attack(fight, "Peltast 1", "Achaean 1", [9, 4]).after;
    expect(who(fight, "Achaean 1").figure.reeling).toBe(false);
    fight = next(attack(fight, "Peltast 2", "Achaean 1", [9, 3]).after);
    expect(who(fight, "Achaean 1").figure).toMatchObject({ hits: 5, reeling: true, turn: { hits: 0 } });
    expect(who(pass(fight, who(fight, "Achaean 1").id).after, "Achaean 1").figure.reeling).toBe(false);
  });

  test("the last target is remembered while he can fight", () => {
    const { after } = attack(muster("hoplite", "2 peltasts"), "Hoplite 1", "Peltast 2", [15]);
    expect(nameOf(targetFor(after, who(after, "Hoplite 1")))).toBe("Peltast 2");
    expect(nameOf(targetFor(hurt(after, "Peltast 2", 20), who(after, "Hoplite 1")))).toBe("Peltast 1");
  });

  test.each([1, 2, 3])("the example plays to a verdict with seed %i, valid at every step", (seed) => {
    const die = seededDie(seed);
    let fight = exampleFight();
    while (!verdict(fight) && fight.turn < 200) {
      const [actor] = waiting(fight);
      if (!actor) fight = rollWith(startTurn(fight), die).after;
      else if (!actor.figure.weapons.some(({ ready, broken }) => ready && !broken))
        fight = withFigure(fight, actor.id, {
          ...actor.figure,
          weapons: [{ id: "club", ready: true, broken: false }],
        });
      else {
        const situation = { ...PLAIN, kind: attackKinds(actor.figure, fight.rules)[0] };
        fight = rollWith(attackIn(fight, actor.id, targetFor(fight, actor).id, situation, true), die).after;
      }
      fightSchema.parse(fight);
    }
    expect(verdict(fight)).toMatch(/^One side is left/);
  });
});

describe("formations", () => {
  test("rear-rank pikes hinder a strike until their bearers drop", () => {
    const fight = formPhalanx(muster("3 hoplites", "neolithic"), 1, 3).after;
    expect(attack(fight, "Neolithic 1", "Hoplite 1", [15]).text).toContain("needing 8");
    expect(attack(hurt(fight, "Hoplite 3", 12), "Neolithic 1", "Hoplite 1", [15]).text).toContain(
      "needing 9",
    );
  });

  test("an archer has cover only while his pikeman lasts", () => {
    const fight = formPairs(muster("2 light assyrians", "scythian"), 1).after;
    const shot = (now) => attack(now, "Scythian 1", "Light Assyrian 2", [16], { kind: "shot" }).text;
    expect(shot(fight)).toContain("needing 12");
    expect(shot(hurt(fight, "Light Assyrian 1", 12))).toContain("needing 14");
  });
});

describe("faults of other tools", () => {
  test("four dice are for the defender alone, and for that turn alone", () => {
    const fight = change(muster("2 hoplites", "peltast"), "Hoplite 1", (each) =>
      setGuard(each, "defend", newFight().rules),
    );
    expect(attack(fight, "Peltast 1", "Hoplite 1", [20]).text).toContain("on 4d");
    expect(attack(fight, "Peltast 1", "Hoplite 2", [16]).text).toContain("on 3d");
    expect(attack(next(fight), "Peltast 1", "Hoplite 1", [16]).text).toContain("on 3d");
  });

  test.each([
    ["ready", 0],
    ["slung", 2],
    ["dropped", 2],
  ])("a %s shield lets %i through", (state, hits) => {
    const fight = change(muster("hoplite", "peltast"), "Hoplite 1", (each) => setShield(each, state));
    expect(who(attack(fight, "Peltast 1", "Hoplite 1", [9, 6]).after, "Hoplite 1").figure.hits).toBe(hits);
  });

  test("standing on a body hinders the one who stands on it", () => {
    const fight = change(muster("2 peltasts", "peltast"), "Peltast 1", (each) => ({ ...each, onBody: true }));
    expect(attack(fight, "Peltast 1", "Peltast 3", [16]).text).toContain("needing 13");
    expect(attack(fight, "Peltast 3", "Peltast 1", [16]).text).toContain("needing 15");
  });

  test("a throw has its facing bonus", () => {
    const situation = { kind: "throw", facing: "rear", hexes: 3 };
    expect(attack(muster("peltast", "hoplite"), "Peltast 1", "Hoplite 1", [16], situation).text).toContain(
      "needing 16",
    );
  });

  test("an archer cannot defend", () => {
    const fight = muster("scythian", "hoplite");
    expect(() => change(fight, "Scythian 1", (each) => setGuard(each, "defend", fight.rules))).toThrow(
      "cannot defend",
    );
  });

  test("only a strike forces a retreat", () => {
    const fight = muster("scythian, peltast", "achaean");
    const shot = attack(fight, "Scythian 1", "Achaean 1", [9, 1], { kind: "shot" }).after;
    expect(() => scripted(forceBack(shot, who(shot, "Achaean 1").id), [])).toThrow("wounded by a strike");
    expect(pushable(attack(fight, "Peltast 1", "Achaean 1", [9, 2], { kind: "throw" }).after)).toEqual([]);
    expect(pushable(attack(fight, "Peltast 1", "Achaean 1", [9, 2]).after).map(nameOf)).toEqual([
      "Achaean 1",
    ]);
  });

  test("an elephant that is forced back keeps its crew", () => {
    const struck = attack(muster("elephant", "peltast"), "Peltast 1", "War elephant 1", [9, 6]).after;
    const { after } = scripted(forceBack(struck, who(struck, "War elephant 1").id), []);
    expect(after.fighters.slice(1, 6).map(({ figure }) => figure.mount)).toEqual(Array(5).fill("riding"));
  });

  test("an elephant stands at 15 hits, and at 16 goes down with every rider", () => {
    const fight = hurt(muster("elephant", "peltast"), "War elephant 1", 15);
    expect(who(fight, "War elephant 1").figure.posture).toBe("standing");
    const { after } = attack(fight, "Peltast 1", "War elephant 1", [9, 5, 18, 6, 3, 3, 3, 3]);
    expect(after.fighters.slice(0, 6).map(({ figure }) => figure.posture)).toEqual(Array(6).fill("fallen"));
    expect(who(after, "Driver").figure).toMatchObject({ mount: "none", hits: 3 });
  });
});

describe("handing back", () => {
  const kleon = { ...newWarrior("hoplite"), name: "Kleon", hits: 2 };
  const joined = addWarrior(muster("peltast", "neolithic"), 1, kleon, "k").after;
  const spoils = (fight, stakes = "death") => spoilsOf(fight, who(fight, "Kleon"), stakes);

  test("only what the fight did is added, on top of his latest state", () => {
    const fight = change(hurt(joined, "Kleon", 3), "Kleon", (each) =>
      breakWeapon(each, { at: 0, id: "hoplite-pike" }),
    );
    const { after } = applySpoils(
      { ...kleon, hits: 1, experience: 5, weapons: kleon.weapons.toReversed() },
      spoils(fight),
    );
    expect(after).toMatchObject({ hits: 4, experience: 55 });
    expect(after.weapons.map(({ broken }) => broken)).toEqual([false, false, true]);
  });

  test("an arena pays more for a win", () => {
    expect(spoils(joined, "arena").experience).toBe(20);
    expect(spoils(hurt(joined, "Neolithic 1", 20), "arena").experience).toBe(30);
  });

  test("a death holds in his own edition, and can be turned down", () => {
    const death = spoils(hurt(joined, "Kleon", 10));
    const legacy = { ...kleon, rules: { ...kleon.rules, edition: "legacy" } };
    expect(death.experience).toBe(0);
    expect(stateOf(applySpoils(legacy, death).after, legacy.rules)).toBe("dead");
    expect(stateOf(applySpoils(kleon, { ...death, dead: false }).after, kleon.rules)).toBe("unconscious");
  });

  test("a warrior joins once and is paid once", () => {
    const { id } = who(joined, "Kleon");
    const { after, final } = markHandedBack(joined, id, true);
    expect(final).toBe(true);
    expect(() => markHandedBack(after, id, true)).toThrow("already handed back");
    expect(() => addWarrior(joined, 2, kleon, "k")).toThrow("already in this fight");
  });
});
