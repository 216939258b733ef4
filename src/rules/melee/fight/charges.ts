// What a declared charge does, with miniatures. On a map, charges come from the moves.
import { readyWeapon } from "../carried";
import type { Situation } from "../situation";
import { fighterAt } from "./fighters";
import type { Fight, Fighter } from "./schema";
import { inSight } from "./sight";

/** To stand against a charge he must keep his hex, so he has declared nothing. A choked-up strike does neither. */
export function chargeOn({ id, figure, option, charges }: Fighter, foe: Fighter): Situation["charge"] {
  if (figure.chokeUp || figure.grappling) return "none";
  if (charges === foe.id) return "charging";
  return foe.charges === id && !option ? "standing" : "none";
}

/** An attack with the charge that was declared, unless it names one of its own. */
export const withCharge = (fight: Fight, id: number, target: number, situation: Situation): Situation =>
  situation.kind === "strike" && situation.charge === "none"
    ? { ...situation, charge: chargeOn(fighterAt(fight, id), fighterAt(fight, target)) }
    : situation;

/** Legacy: a pole in or against a charge acts first. An unseen foe moves no one in sight, as that would betray him. */
export const actsFirst = (fight: Fight, fighter: Fighter) =>
  fighter.first ||
  (fight.rules.edition === "legacy" &&
    fight.fighters.some(
      (foe) =>
        chargeOn(fighter, foe) !== "none" &&
        readyWeapon(fighter.figure, fight.rules)?.pole &&
        (inSight(fight, foe) || !inSight(fight, fighter)),
    ));
