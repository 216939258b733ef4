import type { Warrior } from "../schema";
import { stateOf } from "../wounds";
import { addWarrior } from "./joining";
import type { Fight } from "./schema";
import { newFight, renameSide } from "./sides";
import { addUnrevealed } from "./sight";
import { withTickets } from "./tickets";

type Person = { id: string; value: Warrior; hidden: boolean };

/** A new fight with the living of a party on its first side, under the house rules of the first of them. */
export function partyFight(people: readonly Person[], serial: Parameters<typeof withTickets>[1]): Fight {
  const living = people.filter(({ value }) => stateOf(value, value.rules) !== "dead");
  let fight = renameSide(renameSide(newFight(), 1, "The party"), 2, "Foes");
  fight = { ...fight, rules: living[0]?.value.rules ?? fight.rules };
  for (const { id, value, hidden } of living)
    fight = (hidden ? addUnrevealed : addWarrior)(fight, 1, value, id).after;
  return withTickets(fight, serial);
}
