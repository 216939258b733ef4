import { MAX_NAME } from "../../fields";
import { addTroops, addWarrior } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { newFight } from "../fight/sides";
import { addUnrevealed } from "../fight/sight";
import type { Troop } from "../fight/troops";
import { peopleOf } from "../peoples";
import type { Warrior } from "../schema";
import { ontoMap } from "./arrivals";
import { withRadius } from "./size";

const SMALL_RADIUS = 5;

/** A stored warrior against foes that the app plays, under his own house rules, ready to begin. */
export function fightAgainstApp(warrior: Warrior, id: string, foes: Troop, hidden = false): Fight {
  const name = warrior.name.trim() || peopleOf(warrior.people).name;
  const empty: Fight = {
    ...newFight(),
    name: `${name}’s fight`.slice(0, MAX_NAME),
    rules: warrior.rules,
    sides: [
      { id: 1, name: "Player" },
      { id: 2, name: "App", byApp: true },
    ],
  };
  const joined = (hidden ? addUnrevealed : addWarrior)(empty, 1, warrior, id).after;
  return withRadius(ontoMap(addTroops(joined, 2, [foes]).after), SMALL_RADIUS);
}
