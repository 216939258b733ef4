import type { Psion, Rules } from "./schema";
import type { Talent } from "./talents";

export type Tables = {
  /** Points for each range, nearest first. A list ends where the talent's reach does. */
  rangeCosts: Partial<Record<Talent, readonly number[]>>;
  /** Kilograms lifted at each level from 1. Null lifts no more than the level below. */
  liftKg: readonly (number | null)[];
  /** The levels whose weight is illegible in the source. */
  lostLifts: readonly number[];
};

// Mind-blast's costs are Burke's own. The others are Book 3's, and unconfirmed.
const rangeCosts = {
  "mind-blast": [1, 3, 5, 7, 9, 11],
  telepathy: [0, 1, 2, 3, 3, 3, 4, 4, 5, 6],
  clairvoyance: [0, 1, 1, 2, 2, 3, 3, 3, 4, 4],
  telekinesis: [0, 1, 2, 4, 9],
  teleportation: [1, 2, 3, 3, 3, 3, 4, 4, 5, 5],
};

const PRINTED: Record<Rules, Tables> = {
  burke: {
    rangeCosts,
    // biome-ignore format: one row of a table
    liftKg: [1, 5, 10, null, null, 75, null, null, 500, 750, 1000, 5000, 10_000, 25_000, 50_000],
    lostLifts: [4, 5, 7, 8],
  },
  book3: {
    rangeCosts,
    liftKg: [0.001, 0.01, 0.1, null, 1, null, null, 10, null, 100],
    lostLifts: [],
  },
};

/** The one way to any unconfirmed or lost number, so that the record decides what it is. */
export const tablesOf = (psion: Psion): Tables => PRINTED[psion.rules];
