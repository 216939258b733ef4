export const MAX_RATING = 15;

/** The talents, in the order of the talent die's faces; `special` is not on the die. */
export const TALENTS = [
  "awareness",
  "clairvoyance",
  "mind-blast",
  "telekinesis",
  "telepathy",
  "teleportation",
  "special",
] as const;

export type Talent = (typeof TALENTS)[number];
