import { headed, Refusal, type Report, report } from "../../report";
import { OWNER } from "../../seat";
import { plural } from "../../text";
import { pass } from "../fight/acts";
import { waiting } from "../fight/order";
import type { Fight, Fighter } from "../fight/schema";
import { inSight } from "../fight/sight";
import { goOf } from "./go";
import { hasChoice } from "./stage";

/** The turn would stop for him, though he has no foe to strike or shoot, and nothing that he meant or needs to do. */
function isIdle(fight: Fight, fighter: Fighter) {
  if (!hasChoice(fight, fighter)) return false;
  const { attacks = [], due } = goOf(fight, OWNER, fighter.id).acting ?? {};
  return !due && attacks.every(({ kind }) => kind === "throw");
}

/** Passes for all of a side's idle figures at once. */
export function passIdle(fight: Fight, side: number): Report<Fight> {
  const idle = waiting(fight).filter((each) => each.side === side && isIdle(fight, each));
  if (!idle.length) throw new Refusal("Each of that side has acted, or has something to do.");
  const made = idle.reduce((before, { id }) => {
    const { after, log } = pass(before.after, id);
    return report(after, ...before.log, ...log);
  }, report(fight));
  const seen = idle.filter((each) => inSight(fight, each));
  return headed(made, "Pass", `${plural(seen.length, "figure")} done for this turn`);
}
