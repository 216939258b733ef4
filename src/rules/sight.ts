import * as z from "zod/mini";
import { nameField, wholeField } from "./fields";
import { Refusal } from "./report";
import { type Sided, stemOf } from "./sides";

type Sighted = Sided["fighters"][number] & { unrevealedBy?: "referee" | "sheet" };
type Fight = { fighters: Sighted[] };

/** A fighter as the players know him. */
export type Seen = { number: number; name: string };

export const seenField = z.strictObject({ number: wholeField(1, 40), name: nameField });

/** The id of a fighter who is given as he is seen. The name catches a roster that has changed. */
export function idOfSeen(seen: (Seen & { fighter: { id: number } })[], who: Seen) {
  const found = seen[who.number - 1];
  if (found?.name !== who.name) throw new Refusal("The figures in sight have changed. Choose again.");
  return found.fighter.id;
}

/** Numbers the fighters in sight, and their sides, afresh, so that no gap betrays one who is not. */
export function numberSeen<F extends { side: number }>(
  sides: Sided["sides"],
  seen: F[],
  nameOf: (fighter: F) => string,
): (Seen & { side: string; fighter: F })[] {
  const stems = seen.map((each) => stemOf(nameOf(each)));
  const seenName = (fighter: F) => {
    const stem = stemOf(nameOf(fighter));
    const namesakes = seen.filter((_, at) => stems[at] === stem);
    return namesakes[1] ? `${stem} ${namesakes.indexOf(fighter) + 1}` : stem;
  };
  return sides
    .filter(({ id }) => seen.some(({ side }) => side === id))
    .flatMap(({ id, name }, at) =>
      seen
        .filter(({ side }) => side === id)
        .map((fighter) => ({ fighter, side: name.trim() || `Side ${at + 1}` })),
    )
    .map((each, at) => ({ ...each, number: at + 1, name: seenName(each.fighter) }));
}

function withSight({ unrevealedBy: _, ...fighter }: Sighted, by?: Sighted["unrevealedBy"]): Sighted {
  return by ? { ...fighter, revealed: false, unrevealedBy: by } : { ...fighter, revealed: true };
}

const mapWhere = <T extends Fight>(
  fight: T,
  picks: (each: Sighted) => boolean,
  change: (each: Sighted) => Sighted,
): T => ({ ...fight, fighters: fight.fighters.map((each) => (picks(each) ? change(each) : each)) });

export const setRevealed = <T extends Fight>(fight: T, id: number, revealed: boolean) =>
  mapWhere(
    fight,
    (each) => each.id === id,
    (each) => withSight(each, revealed ? undefined : "referee"),
  );

/** Takes the copies of a stored character out of sight, since his record has been hidden. */
export const sourceHidden = <T extends Fight>(fight: T, record: string) =>
  mapWhere(
    fight,
    ({ source }) => source?.id === record,
    (each) => withSight(each, each.revealed ? "sheet" : (each.unrevealedBy ?? "referee")),
  );

/** Brings them back, except any that the referee took out of sight himself. */
export const sourceRevealed = <T extends Fight>(fight: T, record: string) =>
  mapWhere(
    fight,
    ({ source, unrevealedBy }) => source?.id === record && unrevealedBy !== "referee",
    (each) => withSight(each),
  );
