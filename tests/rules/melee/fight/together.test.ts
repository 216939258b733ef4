import { expect, test } from "vitest";
import { prepare } from "../../../../src/rules/action";
import { fightActions } from "../../../../src/rules/melee/fight/actions";
import { attackIn, targetFor } from "../../../../src/rules/melee/fight/acts";
import { amend } from "../../../../src/rules/melee/fight/fighters";
import { nameOf, numbersOn } from "../../../../src/rules/melee/fight/joining";
import { setRevealed } from "../../../../src/rules/melee/fight/sight";
import { attackTogether, bandOf } from "../../../../src/rules/melee/fight/together";
import { PLAIN } from "../../../../src/rules/melee/situation";
import { advance } from "../../../../src/rules/procedure";
import { hurt, muster, playing, who } from "./support";

const idsOf = (fight, ...names) => names.map((name) => who(fight, name).id);
const aimOf = (fight, name) => nameOf(targetFor(fight, who(fight, name)));
const band = (fight, name) => bandOf(fight, who(fight, name), PLAIN).map(nameOf);
const change = (fight, name, changes) => amend(fight, who(fight, name).id, changes);
const withDX = (fight, name, dx) => change(fight, name, { figure: { ...who(fight, name).figure, dx } });
const PELTASTS = ["Peltast 1", "Peltast 2", "Peltast 3"];
const together = (fight, totals, names = PELTASTS) =>
  advance(attackTogether(fight, idsOf(fight, ...names), PLAIN), totals);

test("a new target is the foe whom the fewest friends are on, then one who is on him", () => {
  let fight = muster("3 peltasts", "3 hoplites");
  fight = change(fight, "Peltast 1", { target: who(fight, "Hoplite 1").id });
  expect(aimOf(fight, "Peltast 2")).toBe("Hoplite 2");
  fight = change(fight, "Hoplite 3", { target: who(fight, "Peltast 2").id });
  expect(aimOf(fight, "Peltast 2")).toBe("Hoplite 3");
  expect(aimOf(hurt(fight, "Peltast 1", 20), "Peltast 3")).toBe("Hoplite 1");
});

test("riders and unrevealed figures are targeted last", () => {
  let fight = muster("2 peltasts", "hoplite, elephant");
  fight = change(fight, "Peltast 1", { target: who(fight, "War elephant 1").id });
  expect(aimOf(setRevealed(fight, who(fight, "Hoplite 1").id, false), "Peltast 2")).toBe("War elephant 1");
});

test("a band stops at a foe's place in the order, and at a faster friend's", () => {
  const fight = muster("3 peltasts, scythian", "hoplite");
  const slowed = withDX(withDX(fight, "Scythian 1", 5), "Peltast 3", 9);
  expect(band(slowed, "Peltast 1")).toEqual(PELTASTS);
  expect(band(withDX(slowed, "Scythian 1", 11), "Peltast 1")).toEqual(PELTASTS.slice(0, 2));
  expect(band(withDX(slowed, "Hoplite 1", 16), "Peltast 1")).toEqual(PELTASTS.slice(0, 2));
  expect(band(withDX(slowed, "Hoplite 1", 30), "Peltast 1")).toEqual([]);
});

test("a band spreads its blows, and each throw says whose it is", () => {
  const fight = muster("3 peltasts", "2 hoplites");
  expect(together(fight, [16]).request.why).toBe("Peltast 2 at Hoplite 2. To hit: 15 or less");
  const { after, verdict, detail } = together(fight, [16, 16, 18]).result;
  expect([verdict, detail]).toEqual(["None of 3 hit", "No harm · 1 weapon broken"]);
  expect(PELTASTS.map((name) => aimOf(after, name))).toEqual(["Hoplite 1", "Hoplite 2", "Hoplite 1"]);
  expect(() => together(after, [])).toThrow("cannot all act together");
  expect(() => together(fight, [], ["Peltast 1", "Peltast 1"])).toThrow("cannot all act together");
});

test("when a target falls the next man takes another, and keeps his go if none is left", () => {
  let fight = hurt(hurt(muster("3 peltasts", "2 neolithic"), "Neolithic 1", 8), "Neolithic 2", 8);
  for (const name of PELTASTS) fight = change(fight, name, { target: who(fight, "Neolithic 1").id });
  const { after, verdict, detail } = together(fight, [3, 6, 3, 6]).result;
  expect(verdict).toBe("2 of 2 hit");
  expect(detail).toMatch(/^\d+ damage · 2 down$/);
  expect(PELTASTS.map((name) => who(after, name).figure.turn.acted)).toEqual([true, true, false]);
});

test("a band shows the dice of its most telling blow first, and keeps the rest", () => {
  const { verdict, dice } = together(muster("3 peltasts", "3 neolithic"), [16, 9, 6, 16]).result;
  expect(verdict).toBe("1 of 3 hit");
  expect(dice.map(({ total }) => total)).toEqual([9, 6, 16, 16]);
});

test("a player's band is of her own figures, and never finds an unrevealed foe", () => {
  const fight = muster("3 peltasts", "hoplite");
  const ids = idsOf(fight, "Peltast 2", "Peltast 3");
  const start = (value, seat) =>
    prepare(fightActions, value, seat, "strikeTogether", { ids, situation: PLAIN }).start();
  expect(advance(start(fight, playing(...ids)), [16, 16]).result.verdict).toBe("None of 2 hit");
  expect(() => start(fight, playing(ids[0]))).toThrow("not yours");
  const unseen = setRevealed(fight, who(fight, "Hoplite 1").id, false);
  expect(() => advance(start(unseen, playing(...ids)), [])).toThrow("cannot all act together");
});

test("a blow's detail says who fell, unless he is unrevealed", () => {
  const fight = muster("peltast", "2 neolithic");
  const [id, foe] = idsOf(fight, "Peltast 1", "Neolithic 1");
  const blow = (value) => advance(attackIn(value, id, foe, PLAIN), [3, 6]).result;
  expect(blow(fight).verdict).toMatch(/^Triple damage/);
  expect(blow(fight).detail).toBe("Peltast 1 kills Neolithic 1");
  expect(blow(setRevealed(fight, foe, false)).detail).toBeUndefined();
});

test("a figure's number is the one in his name, and no two of a people on a side share one", () => {
  let fight = muster("3 hoplites, peltast");
  fight = change(fight, "Hoplite 2", { figure: { ...who(fight, "Hoplite 2").figure, name: "Kleon" } });
  expect(numbersOn(fight.fighters)).toEqual([1, 2, 3, 1]);
  expect(numbersOn(fight.fighters.slice(1))).toEqual([1, 3, 1]);
});
