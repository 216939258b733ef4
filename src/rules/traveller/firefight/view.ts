import { fightHappenings } from "../../notable";
import { isOwner, plays, type Seat } from "../../seat";
import { numberSeen } from "../../sight";
import { currentOf, PHYSICAL } from "../character/wounds";
import { inHandOf, shotsLeft, wornBy } from "../combat/arms";
import { formatUpp } from "../upp";
import { areTouching } from "./bands";
import { isAble, lookOf, nameOf } from "./fighters";
import type { Fighter, Firefight } from "./schema";

export const seenFighters = ({ sides, fighters }: Firefight) =>
  numberSeen(
    sides,
    fighters.filter(({ revealed }) => revealed),
    nameOf,
  );

const numbersOf = ({ sheet }: Fighter, { house }: Firefight) => ({
  upp: formatUpp(sheet.characteristics),
  /** Strength, Dexterity and Endurance as they stand. */
  physical: PHYSICAL.map((id) => currentOf(sheet, id).value),
  shots: shotsLeft(inHandOf(sheet), house) ?? null,
  charge: sheet.belt?.charge ?? null,
});

/** The notes are left out, since they may name a fighter who is out of sight. So are others' ids, which have gaps. */
export function firefightView(fight: Firefight, seat: Seat) {
  const { name, round, ended, light } = fight;
  const seen = seenFighters(fight);
  const fighters = seen.map(({ number, name, side, fighter }) => {
    const { id, sheet, band } = fighter;
    const own = plays(seat, id);
    const target = seen.find((each) => each.fighter.id === fighter.target)?.number;
    return {
      number,
      name,
      side,
      band,
      touching: seen
        .filter((each) => each.fighter !== fighter && areTouching(fighter, each.fighter))
        .map((each) => each.number),
      weapon: inHandOf(sheet).name,
      armor: wornBy(sheet)?.name ?? "",
      /** A belt shimmers while it shields. */
      shielded: sheet.belt?.mode === "shield",
      state: lookOf(fighter),
      ...((own || seat.role === "reader") && { numbers: numbersOf(fighter, fight) }),
      // The seat that plays him gets the id by which it acts, his sheet, and his target's `number`.
      ...(own && {
        own: { id, sheet: { ...sheet, name, notes: "" }, round: fighter.round, ...(target && { target }) },
      }),
    };
  });
  const surprise = seen.find(({ fighter }) => fighter.side === fight.surprise?.side)?.side;
  return {
    name,
    round,
    ended,
    ...(light && { light }),
    ...(surprise && { surprise }),
    fighters,
    ...(isOwner(seat) && { record: fight }),
  };
}

export type FirefightView = ReturnType<typeof firefightView>;

function victorOf(fight: Firefight) {
  if (!fight.ended || new Set(fight.fighters.filter(isAble).map(({ side }) => side)).size !== 1)
    return undefined;
  return seenFighters(fight).find(({ fighter }) => isAble(fighter))?.side;
}

export const firefightNotable = (before: Firefight, after: Firefight) =>
  fightHappenings(before, after, !before.round && after.round > 0, victorOf(after));
