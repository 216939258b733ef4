import type { Psion } from "../schema";

/** What awareness is adding to a characteristic now. */
export const boostOf = (psion: Psion, characteristic: string) =>
  psion.running.reduce(
    (sum, { power, boost = 0 }) => sum + (power === `enhance-${characteristic}` ? boost : 0),
    0,
  );
