// What has been said at the start of a turn with miniatures.
import { findFighter } from "./fighters";
import type { Fight, Fighter } from "./schema";
import { isFighting } from "./sides";
import { inSight } from "./sight";

export const DECLARATIONS = ["charge", "dodge", "defend", "disengage"] as const;
export type Declaration = (typeof DECLARATIONS)[number];

export const DISENGAGING = "He disengages, so he does not attack.";

/** A guard is read from his figure, since it can be raised and lowered elsewhere too. */
export function declaredBy({ figure, option }: Fighter): Declaration | undefined {
  if (figure.guard !== "none") return figure.guard;
  return option === "charge" || option === "disengage" ? option : undefined;
}

/** Such as "charges Hoplite 2". A charge is left out if `named` has no name for the foe. */
export function declaredText(fight: Fight, fighter: Fighter, named: (foe: Fighter) => string | undefined) {
  const declared = isFighting(fight, fighter) ? declaredBy(fighter) : undefined;
  if (declared !== "charge") return declared && `${declared}s`;
  const foe = findFighter(fight, fighter.charges);
  const name = foe && named(foe);
  return name && `charges ${name}`;
}

/** Whether no one in sight has had his go yet, but to raise a guard. */
export const isTurnOpening = (fight: Fight) =>
  !fight.fighters.some((each) => {
    const { turn, guard } = each.figure;
    return ((turn.acted && guard === "none") || turn.shotOnce) && inSight(fight, each);
  });

/** The sides in moving order, once every one has its place. */
export function movingOrder({ initiative }: Fight) {
  if (!initiative) return undefined;
  const { ranking, places } = initiative;
  if (places.length < ranking.length) return undefined;
  return ranking.flatMap((_, place) => ranking[places.indexOf(place)] ?? []);
}

/** Who won the initiative, or the moving order, among the sides that have someone fighting in sight. */
export function initiativeText(fight: Fight, named: (side: number) => string | undefined) {
  const order = movingOrder(fight);
  const names = (order ?? fight.initiative?.ranking ?? [])
    .filter((id) =>
      fight.fighters.some((each) => each.side === id && inSight(fight, each) && isFighting(fight, each)),
    )
    .map(named);
  return names[0] && (order ? `To move: ${names.join(", then ")}` : `Won by ${names[0]}`);
}
