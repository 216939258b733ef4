import { isDead } from "../character/condition";
import type { Psion } from "../schema";
import { join } from "./joining";
import { type Firefight, newFirefight } from "./schema";

/** A new firefight with the living of a party as players on its first side, under the house rules of the first. */
export function partyFirefight(people: readonly { id: string; value: Psion; hidden: boolean }[]): Firefight {
  const living = people.filter(({ value }) => !isDead(value));
  return join(newFirefight(), 1, living).after;
}
