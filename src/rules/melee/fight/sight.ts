import type { Report } from "../../report";
import { idOfSeen, numberSeen, type Seen, sourceHidden } from "../../sight";
import { fighterAt, findFighter } from "./fighters";
import { addWarrior, nameOf } from "./joining";
import type { Fight, Fighter } from "./schema";

export {
  type Seen,
  setRevealed,
  sourceHidden as warriorHidden,
  sourceRevealed as warriorRevealed,
} from "../../sight";

/** A rider is out of sight for as long as the elephant under him is. */
export const inSight = (fight: Fight, { revealed, rides, figure }: Fighter) =>
  revealed && (figure.mount !== "riding" || findFighter(fight, rides)?.revealed !== false);

const sighted = (fight: Fight) =>
  numberSeen(
    fight.sides,
    fight.fighters.filter((each) => inSight(fight, each)),
    nameOf,
  );

const known = new WeakMap<Fight, ReturnType<typeof sighted>>();

/** Remembered, since every line told to every seat asks. */
export function seenFighters(fight: Fight) {
  const seen = known.get(fight) ?? sighted(fight);
  known.set(fight, seen);
  return seen;
}

/** The id of a figure who is given by his id, or as he is seen. */
export const idOf = (fight: Fight, who: number | Seen) =>
  typeof who === "number" ? who : idOfSeen(seenFighters(fight), who);

/** Copies in a warrior whose record is hidden, and his crew with him. */
export const addUnrevealed: typeof addWarrior = (fight, side, warrior, record) => {
  const joined = addWarrior(fight, side, warrior, record);
  return { ...joined, after: sourceHidden(joined.after, record) };
};

/** All may read a report's detail, so one that would name an unrevealed figure is left out. */
export function discreet(fight: Fight, ids: readonly number[], made: Report<Fight>): Report<Fight> {
  const { detail: _, ...nameless } = made;
  return ids.every((id) => inSight(fight, fighterAt(fight, id))) ? made : nameless;
}
