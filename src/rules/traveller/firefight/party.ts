import { isDead } from "../character/condition";
import type { Psion } from "../schema";
import { withFighter } from "./fighters";
import { type Firefight, newFirefight } from "./schema";

/** A new firefight with the living of a party as players on its first side, under the house rules of the first. */
export function partyFirefight(people: readonly { id: string; value: Psion; hidden: boolean }[]): Firefight {
  const living = people.filter(({ value }) => !isDead(value));
  return living.reduce(
    (fight, { id, value, hidden }) =>
      withFighter(fight, 1, value, { player: true, source: { id }, ...(hidden && { revealed: false }) }),
    { ...newFirefight(), house: living[0]?.value.combatHouse ?? {} },
  );
}
