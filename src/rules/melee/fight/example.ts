import { rollWith } from "../../procedure";
import { seededDie } from "../../seeded";
import { formPhalanx } from "./formations";
import { addTroops } from "./joining";
import { startTurn } from "./order";
import type { Fight } from "./schema";
import { newFight, renameSide } from "./sides";

export function exampleFight(): Fight {
  let fight = renameSide(renameSide(newFight(), 1, "Greeks"), 2, "Hill folk");
  fight = addTroops(fight, 1, [
    { count: 4, people: "hoplite" },
    { count: 1, people: "peltast" },
  ]).after;
  fight = addTroops(fight, 2, [{ count: 6, people: "neolithic" }]).after;
  return {
    ...rollWith(startTurn(formPhalanx(fight, 1, 2).after), seededDie(1)).after,
    name: "Ambush at the ford",
    notes: "Bronze against flint. Tap a foe to target him, and again for his details.",
  };
}
