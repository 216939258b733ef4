import { canBeForcedBack, isStruck } from "../turn";
import type { Fight, Fighter } from "./schema";
import { isFighting } from "./sides";

export const falling = ({ fighters }: Fight) => fighters.filter(({ figure }) => figure.mount === "falling");

/** Those who may force him back as things stand: each wounded him with a strike, and has taken no hits this turn. */
export const pushersOf = (fight: Fight, { struckBy = [] }: Fighter) =>
  fight.fighters.filter(
    (each) => struckBy.includes(each.id) && !each.figure.turn.hits && isFighting(fight, each),
  );

/** Hits that were entered by hand name no striker, so for those his own figure decides. */
export const isPushable = (fight: Fight, fighter: Fighter) =>
  fighter.struckBy
    ? isStruck(fighter.figure, fight.rules) && pushersOf(fight, fighter).length > 0
    : canBeForcedBack(fighter.figure, fight.rules);
