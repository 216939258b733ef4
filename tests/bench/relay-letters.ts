import { exampleFight } from "../../src/rules/melee/fight/example";
import { tableView } from "../../src/rules/melee/fight/table";
import { seal } from "../../src/table/envelope";

/** A player's request and the referee's answer in the example fight, sealed as the app seals them. */
export async function sampleLetters() {
  const fight = exampleFight();
  const [{ id, figure }] = fight.fighters;
  const plays = [String(id)];
  const twenty = Array.from({ length: 20 }, (_, at) => at);
  const scene = {
    id: crypto.randomUUID(),
    kind: "fight",
    moment: "1 false",
    plays,
    view: tableView(fight, { role: "player", plays }),
    results: twenty.map((at) => ({
      at,
      verdict: `Hit for ${at % 7}`,
      detail: `Hoplite ${at % 4} strikes Neolithic man ${at % 6}`,
      dice: [{ dice: 3, why: "To hit", total: 6 + (at % 6), faces: [2, 3, 1 + (at % 6)] }],
    })),
  };
  const request = { number: 21, scene: scene.id, name: "strike", args: { id }, totals: [], appDice: true };
  const sealed = (end, body) =>
    seal("5a".repeat(32), end, { sender: crypto.randomUUID(), serial: Date.now(), saw: Date.now(), body });
  return {
    view: await sealed("owner", { title: fight.name, scene, answers: twenty.map((number) => ({ number })) }),
    request: await sealed("seat", { sheet: { kind: "warrior", value: figure }, requests: [request] }),
  };
}
