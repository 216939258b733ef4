import { expect, test } from "vitest";
import { cardOf, openTicks } from "../../src/features/player-view/card";
import { kind as fights } from "../../src/games/melee/fight/kind";
import { kind as warriors } from "../../src/games/melee/kind";
import { kind as skirmishes } from "../../src/games/tartars/kind";
import { kind as travellers } from "../../src/games/traveller/kind";
import { amend } from "../../src/rules/melee/fight/fighters";
import { addTroops } from "../../src/rules/melee/fight/joining";
import { addUnrevealed } from "../../src/rules/melee/fight/sight";
import { newWarrior } from "../../src/rules/melee/kit";
import { factsOf } from "../../src/sheet/kind";

const firstOffer = (facts) => JSON.stringify(cardOf(facts, openTicks(facts)));
const hoplites = (count, side) => addTroops(fights.create(), side, [{ count, people: "hoplite" }]).after;

test("a foe's card starts with his name and gear, and without his numbers or notes", () => {
  const facts = factsOf(warriors, {
    ...warriors.example(),
    name: "Zanzibar",
    st: 77,
    dx: 66,
    notes: "quokka",
  });
  expect(firstOffer(facts)).toMatch(/Zanzibar.*pike/i);
  expect(firstOffer(facts)).not.toMatch(/77|66|quokka/);
  expect(cardOf(facts, ["st"])).toEqual({ title: "What you see", rows: [{ label: "ST", text: "74 of 77" }] });
});

test("a psion's card starts the same as if she were none", () => {
  const psion = { ...travellers.example(), notes: "quokka", rating: 13 };
  const plain = { ...psion, notes: "", rating: null, talents: {} };
  expect(firstOffer(factsOf(travellers, psion))).toBe(firstOffer(factsOf(travellers, plain)));
  expect(cardOf(factsOf(travellers, psion), ["rating"]).rows).toEqual([
    { label: "Psionic rating", text: "13" },
  ]);
});

test("a skirmish offers only the numbers that the phone's holder may see", () => {
  const ticks = (changes) => factsOf(skirmishes, { ...skirmishes.example(), ...changes }).map(({ id }) => id);
  const passed = { way: "pass", turn: "tartars", curtain: false };
  expect(ticks(passed)).toContain("tartars");
  expect(ticks(passed)).not.toContain("martyrs");
  expect(ticks({ ...passed, curtain: true })).not.toContain("tartars");
  expect(firstOffer(factsOf(skirmishes, skirmishes.example()))).not.toMatch(/vitality|resistance/i);
});

test("a fight with unrevealed figures reads exactly like one without them", () => {
  const three = hoplites(3, 2);
  const two = amend(three, three.fighters[1].id, { revealed: false });
  const { after } = addUnrevealed(two, 1, { ...newWarrior("peltast"), name: "Zanzibar" }, "z");
  expect(factsOf(fights, after)).toEqual(factsOf(fights, hoplites(2, 1)));
  expect(fights.summarize(after).links).toEqual(["z"]);
});

test("one tick covers every figure, and unticked names are nowhere", () => {
  const fight = hoplites(2, 1);
  fight.fighters[0].figure.name = "Zanzibar";
  expect(cardOf(factsOf(fights, fight), ["st", "condition"]).rows).toEqual(
    [1, 2].map((nth) => ({ label: `Figure ${nth}`, text: "Unhurt\nST 12 of 12" })),
  );
});
