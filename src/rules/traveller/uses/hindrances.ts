import { whyUnable } from "../character/condition";
import { POWERS } from "../powers";
import type { Psion } from "../schema";
import { regeneratedToday } from "./points";
import { shieldStrength } from "./shield";
import { whyTooHeavy } from "./teleport";
import type { Use } from "./use";

export { hoursAsleep } from "../character/condition";

export const regenerationLeft = (psion: Psion) => Math.max(0, (psion.rating ?? 0) - regeneratedToday(psion));

/** Telepathy that only an artificial shield stops. Mind control is stopped by any. */
export const canBeScreened = ({ rules }: Psion, { power }: Use) =>
  rules === "burke" && POWERS[power].talent === "telepathy" && power !== "mind-control";

/** What stands in a use's way, apart from level and points. */
export function hindrances(psion: Psion, use: Use): string[] {
  const left = psion.rating ? regenerationLeft(psion) : Number.POSITIVE_INFINITY;
  return [
    whyUnable(psion, "The psion"),
    whyTooHeavy(psion, use),
    use.power === "mind-control" &&
      shieldStrength(psion, use) > 0 &&
      "Only an unshielded mind can be controlled.",
    canBeScreened(psion, use) && use.artificialShield && "An artificial shield keeps out all telepathy.",
    use.power === "regenerate" &&
      psion.rules === "burke" &&
      (use.points ?? 1) > left &&
      `Regeneration is limited to the rating each day, with ${left} left today.`,
  ].flatMap((why) => why || []);
}
