import type { Weapon } from "./weapons";

export type Rate = { shots: number; turns: number };

/** So many shots in so many turns, by the sheet's adjDX. */
export function rateOfFire({ turnsPerShot = 1, fasterAt = Infinity }: Weapon, adjDX: number): Rate {
  if (adjDX < fasterAt) return { shots: 1, turns: turnsPerShot };
  return turnsPerShot > 1 ? { shots: 1, turns: turnsPerShot - 1 } : { shots: 2, turns: 1 };
}

export function formatRate({ shots, turns }: Rate) {
  if (turns > 1) return `one shot every ${turns} turns`;
  return shots > 1 ? "two shots a turn" : "one shot a turn";
}
