import { describe, expect, test } from "vitest";
import { warriorActions } from "../../../src/rules/melee/actions";
import { addWeapon } from "../../../src/rules/melee/carried";
import { STANDARD_RULES as rules } from "../../../src/rules/melee/editions";
import { newWarrior } from "../../../src/rules/melee/kit";
import { planAttack } from "../../../src/rules/melee/plan";
import { warriorSchema } from "../../../src/rules/melee/schema";
import { PLAIN } from "../../../src/rules/melee/situation";
import { adjDX, hitsStopped } from "../../../src/rules/melee/stats";
import { endAction, nextTurn } from "../../../src/rules/melee/turn";
import { wound } from "../../../src/rules/melee/wounds";
import { OWNER } from "../../../src/rules/seat";
import { rolled } from "./fight/support";

const kleon = { ...newWarrior("hoplite"), name: "Kleon" };
const report = (warrior, name, args = {}) => rolled(warriorActions, warrior, OWNER, name, args).made;
const act = (...given) => warriorSchema.parse(report(...given).after);

describe("a guard", () => {
  const reeling = wound(kleon, 5, rules);
  const guard = (warrior, ...guards) => guards.reduce((so, guard) => act(so, "guard", { guard }), warrior);

  test("ends his reeling only if he keeps it", () => {
    expect(nextTurn(guard(reeling, "defend")).reeling).toBe(false);
    expect(guard(reeling, "defend", "none")).toEqual(reeling);
    expect(guard(reeling, "defend", "dodge", "none")).toEqual(reeling);
    expect(guard(kleon, "dodge", "none")).toEqual(kleon);
  });

  test("keeps the reeling from a blow taken behind it, whether it is changed or lowered", () => {
    const hit = wound(guard(kleon, "defend"), 5, rules);
    expect([guard(hit, "dodge").reeling, guard(hit, "none").reeling]).toEqual([true, true]);
  });

  test("that the table allowed after his action does not give that action back", () => {
    const acted = endAction(kleon);
    expect(guard(act(acted, "guard", { guard: "defend", overruled: true }), "none")).toEqual(acted);
  });
});

test("Rest says whom it brings back from the dead", () => {
  const elephant = newWarrior("elephant");
  const crew = elephant.crew.with(1, { ...elephant.crew[1], hits: 10 });
  expect(report({ ...kleon, hits: 11 }, "rest").verdict).toBe("Rested");
  expect(report({ ...kleon, hits: 12 }, "rest")).toMatchObject({
    verdict: "Back from the dead",
    log: [expect.anything(), "He was dead, and lives again."],
  });
  expect(report({ ...elephant, crew }, "rest")).toMatchObject({
    verdict: "Back from the dead",
    detail: "Soldier 1",
    log: [expect.anything(), "Soldier 1 was dead, and lives again."],
  });
});

test("a result gives ST below zero as the sheet does", () => {
  const { detail, log } = report(kleon, "takeHits", { damage: 14, from: "direct", missile: false });
  expect([detail, log[0]]).toEqual([
    "Kleon, 14 hits: −2 of 12 ST left",
    "Kleon took 14 hits: −2 of 12 ST left.",
  ]);
});

describe("hand to hand", () => {
  const CLOSE = { which: "grappling", on: true };
  const [pike, , dagger] = kleon.weapons.map(({ id }, at) => ({ slot: { at, id } }));
  const numbers = (warrior) => [
    adjDX(warrior, rules).value,
    hitsStopped(warrior, rules, "front").value,
    planAttack(warrior, {}, PLAIN, rules).damage.adds,
  ];

  test("drops the pike and the shield, with the choke-up and the phalanx's bonus", () => {
    const { after, log } = report({ ...kleon, phalanx: true, extension: 2, chokeUp: 2 }, "stance", CLOSE);
    expect(log).toEqual(["Went hand to hand, and dropped the hoplite pike and large shield."]);
    expect(after).toMatchObject({ shieldState: "dropped", extension: 0, chokeUp: 0 });
    expect(after.weapons[0]).toMatchObject({ ready: false, lost: "dropped" });
    expect(numbers(after)).toEqual([8, 3, -3]);
  });

  test("keeps a ready dagger, a trunk and a slung shield", () => {
    expect(numbers(act(act(kleon, "ready", dagger), "stance", CLOSE))).toEqual([8, 3, 2]);
    expect(act(newWarrior("elephant"), "stance", CLOSE).weapons[0].ready).toBe(true);
    expect(act(addWeapon({ ...kleon, weapons: [] }, "spear"), "stance", CLOSE).shieldState).toBe("slung");
  });

  test("lets him take up a dagger, and nothing else", () => {
    const close = act(kleon, "stance", CLOSE);
    expect(numbers(act(close, "ready", dagger))).toEqual([8, 3, 2]);
    expect(() => act(close, "pickUp", pike)).toThrow("only a dagger");
    expect(() => act(close, "shield", { state: "ready" })).toThrow("only a dagger");
  });

  test("counts neither pike nor shield on a sheet stored with both ready", () => {
    expect(numbers({ ...kleon, phalanx: true, grappling: true })).toEqual([8, 3, -3]);
  });
});
