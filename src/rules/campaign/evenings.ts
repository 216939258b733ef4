import { type Campaign, MAX_EVENINGS } from "./schema";

/** An act this long after an evening began starts the next one. */
export const EVENING_MS = 16 * 60 * 60 * 1000;

export function withNewEvening(campaign: Campaign, now: number): Campaign {
  const at = Math.max(now, (campaign.evenings.at(-1)?.at ?? 0) + 1);
  return {
    ...campaign,
    evenings: [...campaign.evenings, { at, clock: campaign.clock, title: "", text: "" }],
  };
}

/** The campaign with an evening under way. */
export function duringEvening(campaign: Campaign, now: number) {
  const last = campaign.evenings.at(-1);
  const goesOn = (last && now - last.at < EVENING_MS) || campaign.evenings.length >= MAX_EVENINGS;
  return goesOn ? campaign : withNewEvening(campaign, now);
}
