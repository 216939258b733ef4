import { Refusal } from "../../report";
import { plural } from "../../text";
import type { Psion } from "../schema";
import { boostOf } from "../uses/boost";

export const PHYSICAL = ["strength", "dexterity", "endurance"] as const;
export type Physical = (typeof PHYSICAL)[number];
export type Condition = "well" | "wounded" | "in a trance" | "unconscious" | "seriously wounded" | "dead";

const capacityOf = (psion: Psion, id: Physical) => psion.characteristics[id] + boostOf(psion, id);

/** The wounds that there are to heal. Those that only an enhancement could hold go with it. */
export const woundsOf = (psion: Psion, id: Physical) => Math.min(psion.wounds[id], capacityOf(psion, id));

/** What wounds can still take. Load is left out, since a pack knocks no one out. */
export const pointsLeft = (psion: Psion, id: Physical) => capacityOf(psion, id) - woundsOf(psion, id);

export const standing = (psion: Psion) => PHYSICAL.filter((id) => pointsLeft(psion, id) > 0);

export const isHurt = ({ wounds }: Psion) => PHYSICAL.some((id) => wounds[id]);

export const hasHealed = (before: Psion, after: Psion) =>
  PHYSICAL.some((id) => after.wounds[id] < before.wounds[id]);

/** The hours for which her victim's death still keeps a telepath unconscious. */
export const hoursAsleep = (psion: Psion) => Math.max(0, (psion.wakesAt ?? 0) - psion.hours);

export const tranceOf = ({ running }: Psion) => running.find(({ power }) => power === "suspended-animation");

/** A character's one condition: the worst that her wounds, her service and her psionics make it. */
export function conditionOf(psion: Psion): Condition {
  const hurt = isHurt(psion);
  const zeroes = hurt ? PHYSICAL.length - standing(psion).length : 0;
  if (zeroes === PHYSICAL.length || psion.service?.death || psion.prior?.dead) return "dead";
  if (zeroes > 1) return "seriously wounded";
  if (zeroes || hoursAsleep(psion)) return "unconscious";
  if (tranceOf(psion)) return "in a trance";
  return hurt ? "wounded" : "well";
}

export const isDead = (psion: Psion) => conditionOf(psion) === "dead";

export const canAct = (psion: Psion) => ["well", "wounded"].includes(conditionOf(psion));

/** Why she can do nothing herself, if that is so. */
export function whyUnable(psion: Psion, who = "This character") {
  if (canAct(psion)) return undefined;
  const condition = conditionOf(psion);
  const hours = condition === "unconscious" && hoursAsleep(psion);
  return `${who} is ${condition}${hours ? ` for ${plural(hours, "more hour")}` : ""}.`;
}

/** Guards what she must do herself. What is done to her, and a correction to her sheet, need no guard. */
export function mustBeAble(psion: Psion) {
  const why = whyUnable(psion);
  if (why) throw new Refusal(why);
}
