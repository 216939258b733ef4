import { expect, test } from "vitest";
import { addTroops, addWarrior } from "../../../../src/rules/melee/fight/joining";
import { addSide } from "../../../../src/rules/melee/fight/sides";
import { addUnrevealed, warriorHidden, warriorRevealed } from "../../../../src/rules/melee/fight/sight";
import { fightView } from "../../../../src/rules/melee/fight/view";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { warriorView } from "../../../../src/rules/melee/view";
import { OWNER, READER, WATCHER } from "../../../../src/rules/seat";
import { act, hurt, muster, playing, who } from "./support";

const kleon = { ...newWarrior("hoplite"), name: "Kleon", notes: "Owes money" };
const show = (fight, name, revealed) => act(fight, "reveal", { id: who(fight, name).id, revealed });
const names = (fight) => fightView(fight, READER).fighters.map(({ name }) => name);

test("a player has her own figure's numbers, and only the looks of the others", () => {
  const fight = hurt(muster("hoplite", "peltast"), "Peltast 1", 2);
  const { id, figure } = who(fight, "Hoplite 1");
  const [hers, other] = fightView(fight, playing(id)).fighters;
  expect(hers).toMatchObject({ numbers: { st: 12, adjDX: 7 }, own: { id, figure: { dx: figure.dx } } });
  expect(other).toEqual({
    number: 2,
    name: "Peltast",
    side: "Side 2",
    people: "Peltast",
    gear: expect.stringContaining("avelin"),
    condition: "Wounded",
  });
  expect(fightView(fight, OWNER).record).toBe(fight);
});

test("figures out of sight, their side and the notes make no difference to anyone but the owner", () => {
  const start = muster("hoplite");
  const { id } = who(start, "Hoplite 1");
  const add = (fight, side, count) => addTroops(fight, side, [{ count, people: "peltast" }]).after;
  const plain = add(start, 2, 2);
  const third = start.nextId;
  let secret = addUnrevealed(addSide(start), 2, newWarrior("elephant"), "e").after;
  secret = show(add(secret, third, 3), "Peltast 2", false);
  secret = { ...act(secret, "chooseTarget", { id, target: who(secret, "Peltast 2").id }), notes: "Ambush" };
  for (const seat of [READER, WATCHER, playing(id)])
    expect(fightView(secret, seat)).toEqual(fightView(plain, seat));
});

test("another player sees only a warrior's looks, and a reader never his whole record", () => {
  expect(Object.keys(warriorView(kleon, WATCHER))).toEqual(["name", "people", "gear", "condition", "crew"]);
  expect(warriorView(kleon, READER)).toMatchObject({ numbers: { st: 12 }, notes: "Owes money" });
  expect(warriorView(kleon, READER).record).toBeUndefined();
  expect(warriorView(kleon, OWNER).record).toBe(kleon);
});

test("a warrior who was hidden is in sight again once revealed, unless the referee chose otherwise", () => {
  const fight = addWarrior(muster("peltast"), 1, kleon, "k").after;
  const hidden = warriorHidden(warriorHidden(fight, "k"), "k");
  expect(names(hidden)).toEqual(["Peltast"]);
  expect(warriorRevealed(hidden, "k")).toEqual(fight);
  expect(names(warriorRevealed(hidden, "another"))).toEqual(["Peltast"]);
  const before = warriorHidden(show(fight, "Kleon", false), "k");
  const meanwhile = show(show(hidden, "Kleon", true), "Kleon", false);
  for (const chosen of [before, meanwhile]) expect(names(warriorRevealed(chosen, "k"))).toEqual(["Peltast"]);
});
