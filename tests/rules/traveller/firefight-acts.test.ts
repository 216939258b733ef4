import { expect, test } from "vitest";
import { prepare } from "../../../src/rules/action";
import { OWNER } from "../../../src/rules/seat";
import { firefightActions } from "../../../src/rules/traveller/firefight/actions";
import { exampleFirefight } from "../../../src/rules/traveller/firefight/example";
import { amend, fighterOf, stateOf } from "../../../src/rules/traveller/firefight/fighters";

const [LIEUTENANT, TROOPER, GUNNER, PURSER, PIRATE] = [3, 4, 5, 6, 7];

/** Every die shows 4. */
function act(fight, name, args) {
  const procedure = prepare(firefightActions, fight, OWNER, name, args).start();
  const asked = [];
  let step = procedure.next();
  while (!step.done) {
    asked.push(step.value.why);
    step = procedure.next(4 * step.value.dice);
  }
  return { ...step.value, asked };
}

test("all attack leaves out players, and whoever cannot hit", () => {
  const fight = amend(exampleFirefight(), GUNNER, { player: true });
  const { after, detail } = act(fight, "volley", { id: LIEUTENANT, target: PIRATE });
  const acted = [LIEUTENANT, TROOPER, GUNNER, PURSER].map((id) => fighterOf(after, id).round.acted);
  expect(acted).toEqual([true, true, false, false]);
  expect(detail).toBe("Defenders: 2 attack");
  expect(() => act(after, "volley", { id: LIEUTENANT, target: PIRATE })).toThrow("has acted");
});

test.each([
  ["attack", { id: LIEUTENANT, target: PIRATE }],
  ["attack", { id: PIRATE, target: LIEUTENANT, overruled: true }],
  ["move", { ids: [PIRATE], to: { by: -1 } }],
  ["move", { ids: [LIEUTENANT], to: { touch: PIRATE }, overruled: true }],
  ["evade", { ids: [PIRATE] }],
  ["draw", { id: PIRATE, weapon: "Hands" }],
  ["cover", { ids: [PIRATE], cover: "cover" }],
  ["belt", { id: PIRATE, mode: "off" }],
  ["correct", { id: PIRATE, on: "strength", left: 1 }],
])("%s tells the players no unrevealed name", (name, args) => {
  const { verdict, detail, asked } = act(amend(exampleFirefight(), PIRATE, { revealed: false }), name, args);
  expect([verdict, detail, ...asked].join()).not.toContain("Pirate 1");
});

test("a belt stays on until the energy that hit it has landed", () => {
  const { after } = act(exampleFirefight(), "attack", { id: LIEUTENANT, target: PIRATE });
  expect(() => act(after, "belt", { id: PIRATE, mode: "off" })).toThrow("End the round first");
});

test("a correction fells a fighter, and gives no more than he had", () => {
  const { after } = act(exampleFirefight(), "correct", { id: PIRATE, on: "strength", left: 0 });
  expect(stateOf(fighterOf(after, PIRATE))).toBe("unconscious");
  expect(() => act(after, "correct", { id: PIRATE, on: "strength", left: 10 })).toThrow("at most 9");
});
