import { Refusal } from "../../report";
import { findFighter } from "./fighters";
import { addWarrior, nameOf } from "./joining";
import type { Fight, Fighter } from "./schema";

/** A rider is out of sight for as long as the elephant under him is. */
export const inSight = (fight: Fight, { revealed, rides, figure }: Fighter) =>
  revealed && (figure.mount !== "riding" || findFighter(fight, rides)?.revealed !== false);

/** A figure as the players know him. */
export type Seen = { number: number; name: string };

const stemOf = (fighter: Fighter) => nameOf(fighter).replace(/ \d+$/, "");

/** The figures in sight. They and their sides are numbered afresh, so that no gap betrays one who is not. */
export function seenFighters(fight: Fight): (Seen & { side: string; fighter: Fighter })[] {
  const seen = fight.fighters.filter((each) => inSight(fight, each));
  const seenName = (fighter: Fighter) => {
    const stem = stemOf(fighter);
    const namesakes = seen.filter((each) => stemOf(each) === stem);
    return namesakes[1] ? `${stem} ${namesakes.indexOf(fighter) + 1}` : stem;
  };
  return fight.sides
    .filter(({ id }) => seen.some(({ side }) => side === id))
    .flatMap(({ id, name }, at) =>
      seen
        .filter(({ side }) => side === id)
        .map((fighter) => ({ fighter, side: name.trim() || `Side ${at + 1}` })),
    )
    .map((each, at) => ({ ...each, number: at + 1, name: seenName(each.fighter) }));
}

/** The id of a figure who is given by his id, or as he is seen. The name catches a roster that has changed. */
export function idOf(fight: Fight, who: number | Seen): number {
  if (typeof who === "number") return who;
  const seen = seenFighters(fight)[who.number - 1];
  if (seen?.name !== who.name) throw new Refusal("The figures in sight have changed. Choose again.");
  return seen.fighter.id;
}

function withSight({ unrevealedBy: _, ...fighter }: Fighter, by?: Fighter["unrevealedBy"]): Fighter {
  return by ? { ...fighter, revealed: false, unrevealedBy: by } : { ...fighter, revealed: true };
}

const mapWhere = (fight: Fight, picks: (each: Fighter) => boolean, change: (each: Fighter) => Fighter) => ({
  ...fight,
  fighters: fight.fighters.map((each) => (picks(each) ? change(each) : each)),
});

export const setRevealed = (fight: Fight, id: number, revealed: boolean): Fight =>
  mapWhere(
    fight,
    (each) => each.id === id,
    (each) => withSight(each, revealed ? undefined : "referee"),
  );

/** Takes the figures of a stored warrior out of sight, since his record has been hidden. */
export const warriorHidden = (fight: Fight, record: string): Fight =>
  mapWhere(
    fight,
    ({ source }) => source?.id === record,
    (each) => withSight(each, each.revealed ? "sheet" : (each.unrevealedBy ?? "referee")),
  );

/** Brings them back, except any that the referee took out of sight himself. */
export const warriorRevealed = (fight: Fight, record: string): Fight =>
  mapWhere(
    fight,
    ({ source, unrevealedBy }) => source?.id === record && unrevealedBy !== "referee",
    (each) => withSight(each),
  );

/** Copies in a warrior whose record is hidden, and his crew with him. */
export const addUnrevealed: typeof addWarrior = (fight, side, warrior, record) => {
  const joined = addWarrior(fight, side, warrior, record);
  return { ...joined, after: warriorHidden(joined.after, record) };
};
