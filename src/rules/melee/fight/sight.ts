import { Refusal } from "../../report";
import { numberSeen, type Seen, sourceHidden } from "../../sight";
import { findFighter } from "./fighters";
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

export const seenFighters = (fight: Fight) =>
  numberSeen(
    fight.sides,
    fight.fighters.filter((each) => inSight(fight, each)),
    nameOf,
  );

/** The id of a figure who is given by his id, or as he is seen. The name catches a roster that has changed. */
export function idOf(fight: Fight, who: number | Seen): number {
  if (typeof who === "number") return who;
  const seen = seenFighters(fight)[who.number - 1];
  if (seen?.name !== who.name) throw new Refusal("The figures in sight have changed. Choose again.");
  return seen.fighter.id;
}

/** Copies in a warrior whose record is hidden, and his crew with him. */
export const addUnrevealed: typeof addWarrior = (fight, side, warrior, record) => {
  const joined = addWarrior(fight, side, warrior, record);
  return { ...joined, after: sourceHidden(joined.after, record) };
};
