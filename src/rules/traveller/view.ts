import { plays, type Seat } from "../seat";
import { conditionOf } from "./character/condition";
import { formatItem } from "./character/possessions";
import { currentOf, PHYSICAL } from "./character/wounds";
import type { Psion } from "./schema";
import { merge, type Secret } from "./secret";
import { talentLevels } from "./talents";
import { formatUpp } from "./upp";
import { pointsInAll, pointsOf } from "./uses/points";

/** The part that a seat plays, if the character is its own. */
export const CHARACTER = "character";

const onlookersView = (psion: Psion) => ({
  name: psion.name,
  gear: psion.gear.map(formatItem),
  condition: conditionOf(psion),
});

const psionicsView = (psion: Psion, rating: number) => ({
  rating,
  pointsFree: Math.max(0, pointsOf(psion).value),
  pointsInAll: pointsInAll(psion),
  talents: talentLevels(psion).map(([talent, level]) => ({ talent, level })),
});

const sheetView = (psion: Psion) => ({
  age: psion.age,
  career: psion.career,
  rank: psion.rank,
  upp: formatUpp(psion.characteristics),
  /** Strength, Dexterity and Endurance as they stand. */
  physical: PHYSICAL.map((id) => currentOf(psion, id).value),
  skills: psion.skills.map(({ name, level }) => ({ name, level })),
  credits: psion.credits,
  psionics: psion.rating === null ? null : psionicsView(psion, psion.rating),
  notes: psion.notes,
});

export type PsionView<Whole = Psion> = ReturnType<typeof onlookersView> & {
  /** What only her own player, or a reader, may know. */
  sheet?: ReturnType<typeof sheetView>;
  record?: Whole;
};

/** What a seat may know of a character. A player who does not play her sees what an onlooker would. */
export function psionView(psion: Psion, seat: Seat): PsionView {
  const hers = plays(seat, CHARACTER);
  return {
    ...onlookersView(psion),
    ...((hers || seat.role === "reader") && { sheet: sheetView(psion) }),
    ...(hers && { record: psion }),
  };
}

/** What a seat may know of a secret psion. Every player, her own included, sees the plain sheet alone. */
export function secretView(secret: Secret, seat: Seat): PsionView<Secret> {
  const { record: _character, ...view } = psionView(
    seat.role === "player" ? secret.seen : merge(secret),
    seat,
  );
  return seat.role === "owner" ? { ...view, record: secret } : view;
}
