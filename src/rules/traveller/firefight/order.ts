import { Refusal } from "../../report";
import { foesOf, hasEscaped } from "./bands";
import { findFighter, isAble, nameOf, stateOf } from "./fighters";
import { type Fighter, type Firefight, isForeseen } from "./schema";

export const RUN_BANDS = 2;

/** His name in a verdict, a detail or a throw, all of which the players see. */
export const shownName = (fighter: Fighter) => (fighter.revealed ? nameOf(fighter) : "Someone");

export const isSurprised = ({ surprise }: Firefight, { side }: Fighter) =>
  Boolean(surprise && surprise.side !== side);

/** Refuses what cannot be done at this stage, whoever asks. */
export function mustBeUnderWay({ round, ended, landed }: Firefight) {
  if (!round) throw new Refusal("Begin the fight first.");
  if (ended) throw new Refusal("The fight is over.");
  if (landed) throw new Refusal("Place the waiting wounds first.");
}

/** Why he can do nothing more this round, if that is so. The table can overrule it for anyone alive. */
export function whyIdle(fight: Firefight, fighter: Fighter) {
  const name = nameOf(fighter);
  if (!isAble(fighter))
    return `${name} ${fighter.gone === stateOf(fighter) ? "has" : "is"} ${stateOf(fighter)}.`;
  if (isSurprised(fight, fighter)) return `${name} is surprised.`;
  if (fighter.round.evades) return `${name} is evading.`;
  if (fighter.round.moved >= RUN_BANDS) return `${name} has run.`;
  return fighter.round.acted ? `${name} has acted this round.` : undefined;
}

/** Gives the log's line if the table overrules, and otherwise refuses with the reasons. */
export function overruling(
  fighter: Fighter,
  whyNot: readonly (string | undefined | false)[],
  overruled = false,
) {
  const reasons = whyNot.filter(Boolean).join(" ");
  if (reasons && (!overruled || stateOf(fighter) === "dead")) throw new Refusal(reasons);
  return reasons && `The table overrules: ${reasons}`;
}

/** Those who have yet to act, in the order of the roster. */
export const yetToAct = (fight: Firefight) =>
  fight.sides.flatMap(({ id }) => fight.fighters.filter((each) => each.side === id && !whyIdle(fight, each)));

/** Nobody has attacked yet this round, so a move or an evasion still counts against every attack. */
export const isMoveTime = ({ fighters }: Firefight) => !fighters.some(({ round }) => round.acted);

/** The one whom he chose, while that one fights against him. Otherwise the nearest foe, sparing any already hit this round. */
export function targetFor(fight: Firefight, fighter: Fighter) {
  const chosen = findFighter(fight, fighter.target);
  if (chosen && isAble(chosen) && chosen.side !== fighter.side) return chosen;
  const far = (foe: Fighter) =>
    Math.abs(foe.band - fighter.band) +
    (fighter.huddle !== undefined && foe.huddle === fighter.huddle ? -1 : 0) +
    (fight.falling.some((each) => each.on === foe.id && isForeseen(each)) ? 0.5 : 0);
  return foesOf(fight, fighter).sort((one, other) => far(one) - far(other))[0];
}

/** The sides with someone still fighting. With fewer than two, the fight is decided. */
export const sidesStanding = (fight: Firefight) =>
  fight.sides.filter(({ id }) =>
    fight.fighters.some((each) => each.side === id && isAble(each) && !hasEscaped(fight, each)),
  );
