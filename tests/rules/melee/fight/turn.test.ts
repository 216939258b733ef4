import { describe, expect, test } from "vitest";
import { attackIn, pushable, targetFor } from "../../../../src/rules/melee/fight/acts";
import { formPhalanx, phalanxDepth } from "../../../../src/rules/melee/fight/formations";
import { addTroops, nameOf } from "../../../../src/rules/melee/fight/joining";
import { waiting } from "../../../../src/rules/melee/fight/order";
import { PLAIN } from "../../../../src/rules/melee/situation";
import { drive } from "../../../../src/rules/procedure";
import { act, hurt, muster, playing, who } from "./support";

/** A hit with this damage die. */
function hit(fight, by, at, die, kind = "strike") {
  const totals = [7, die];
  const blow = attackIn(fight, who(fight, by).id, who(fight, at).id, { ...PLAIN, kind });
  return drive(blow, () => totals.shift()).after;
}

describe("taking up gear", () => {
  const start = muster("hoplite", "peltast");
  const { id } = who(start, "Hoplite 1");
  const [pike, sword] = ["hoplite-pike", "shortsword"].map((weapon, at) => ({
    id,
    slot: { at, id: weapon },
  }));
  const hasGo = (fight) => waiting(fight).some((each) => each.id === id);
  const bare = act(act(start, "drop", pike), "shield", { id, state: "dropped" });

  test.each([
    ["ready", sword],
    ["pickUp", pike],
    ["shield", { id, state: "ready" }],
  ])("by %s is his one action, unless the table overrules that", (name, args) => {
    const after = act(hurt(bare, "Hoplite 1", 5), name, args);
    expect([hasGo(after), who(after, "Hoplite 1").figure.reeling]).toEqual([false, false]);
    expect(() => act(act(bare, "pass", { id }), name, args)).toThrow("already acted");
    expect(() => act(hurt(bare, "Hoplite 1", 11), name, args)).toThrow("unconscious");
    expect(hasGo(act(bare, name, { ...args, overruled: true }))).toBe(true);
  });

  test("costs nothing before the fight, or for what is in his hand, and nor does dropping it", () => {
    expect([act({ ...start, turn: 0 }, "ready", sword), act(start, "ready", pike), bare].map(hasGo)).toEqual([
      true,
      true,
      true,
    ]);
  });
});

describe("an unconscious foe", () => {
  const start = muster("peltast", "2 achaeans");
  const [{ id }, { id: target }] = start.fighters;
  const aimedAt = (fight) => nameOf(targetFor(fight, who(fight, "Peltast 1")));
  const downed = hurt(act(start, "chooseTarget", { id, target }), "Achaean 1", 9);

  test("is left alone unless he is chosen, and is then the target until he dies", () => {
    expect(aimedAt(downed)).toBe("Achaean 2");
    const chosen = act(downed, "chooseTarget", { id, target });
    expect(aimedAt(hit(chosen, "Peltast 1", "Achaean 1", 1))).toBe("Achaean 1");
    expect(aimedAt(hit(chosen, "Peltast 1", "Achaean 1", 2))).toBe("Achaean 2");
  });

  test("does not keep the attacker on the next man who drops", () => {
    const moved = hit(act(downed, "chooseTarget", { id, target }), "Peltast 1", "Achaean 2", 2);
    expect(targetFor(hurt(moved, "Achaean 2", 8), who(moved, "Peltast 1"))).toBeUndefined();
  });
});

describe("a forced retreat", () => {
  const struck = hit(muster("2 peltasts", "achaean, scythian"), "Peltast 1", "Achaean 1", 2);
  const pushed = (fight) => pushable(fight).map(nameOf);

  test("is lost by a striker who takes hits from anyone, even a shot", () => {
    expect(pushed(struck)).toEqual(["Achaean 1"]);
    expect(pushed(hit(struck, "Scythian 1", "Peltast 1", 1, "shot"))).toEqual([]);
    expect(pushed(hit(struck, "Achaean 1", "Peltast 1", 1))).toEqual([]);
  });

  test("stands if the victim wounds someone else, or if another striker is unhurt", () => {
    expect(pushed(hit(struck, "Achaean 1", "Peltast 2", 1))).toEqual(["Achaean 1"]);
    const twice = hit(struck, "Peltast 2", "Achaean 1", 2);
    expect(pushed(hit(twice, "Achaean 1", "Peltast 1", 1))).toEqual(["Achaean 1"]);
  });

  test("is for the striker's player alone, once, and for that turn", () => {
    const push = (by) =>
      act(struck, "forceBack", { target: { number: 3, name: "Achaean" } }, playing(who(struck, by).id));
    expect(() => push("Peltast 2")).toThrow("not yours");
    expect(pushed(push("Peltast 1"))).toEqual([]);
    const next = act(struck, "nextTurn", { ending: 1 });
    expect([pushed(next), who(next, "Achaean 1").struckBy]).toEqual([[], undefined]);
  });
});

test("a phalanx has a depth only while every pikeman is in it", () => {
  const formed = formPhalanx(muster("2 hoplites", "peltast"), 1, 1).after;
  const joined = addTroops(formed, 1, [{ count: 1, people: "hoplite" }]).after;
  const again = formPhalanx(joined, 1, 3).after;
  expect([formed, joined, again].map((fight) => phalanxDepth(fight, 1))).toEqual([1, 0, 3]);
});
