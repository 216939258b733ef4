import { RANGES } from "./ranges";
import type { Psion } from "./schema";
import type { Talent } from "./talents";

export type Tables = ReturnType<typeof unconfirmed> & {
  /** Points for each range, nearest first. A list ends where the talent's reach does. */
  rangeCosts: Partial<Record<Talent, readonly number[]>>;
  /** Kilograms lifted at each level from 1. Null lifts no more than the level below. */
  liftKg: readonly (number | null)[];
  /** The levels whose weight is illegible in the source, and not yet given by the table. */
  lostLifts: readonly number[];
};

/** Book 3's range costs, which are unconfirmed. Mind-blast's are Burke's own. */
export const RANGE_COSTS = {
  telepathy: [0, 1, 2, 3, 3, 3, 4, 4, 5, 6],
  clairvoyance: [0, 1, 1, 2, 2, 3, 3, 3, 4, 4],
  telekinesis: [0, 1, 2, 4, 9],
  teleportation: [1, 2, 3, 3, 3, 3, 4, 4, 5, 5],
};

const LIFT_KG = {
  burke: [1, 5, 10, null, null, 75, null, null, 500, 750, 1000, 5000, 10_000, 25_000, 50_000],
  book3: [0.001, 0.01, 0.1, null, 1, null, null, 10, null, 100],
};

export const LOST_LIFTS = [4, 5, 7, 8];

/** Each unconfirmed number: its name, its usual value and the most it may be. */
export const NUMBERS = {
  freeExamOn: ["Free examination on", 10, 20],
  blastOn: ["Shield broken on", 7, 20],
  book3Shield: ["Book 3 artificial shield", 15, 30],
  drugHours: ["Hours a drug lasts", 1, 99],
  booster: ["Booster at full points", 3, 30],
  boosterTired: ["Booster otherwise", 2, 30],
  boosterPrice: ["Booster price", 1000, 1e6],
  double: ["Double at full points", 6, 30],
  doubleTired: ["Double otherwise", 4, 30],
  doublePrice: ["Double price", 4000, 1e6],
  special: ["Special raises points to", 15, 30],
  specialHarmOn: ["Special harms on", 11, 20],
  specialLoss: ["Rating lost to Special", 1, 15],
  specialPrice: ["Special price", 10_000, 1e6],
} as const;

export type NumberKey = keyof typeof NUMBERS;

export const rangeKey = (talent: string, at: number) => `${talent}.${RANGES[at]}`;
export const liftKey = (level: number) => `lift.${level}`;

const whole = (house: Psion["house"], key: string, usual: number, max: number) =>
  Math.min(max, Math.round(house[key] ?? usual));

const unconfirmed = (house: Psion["house"]) =>
  Object.fromEntries(
    Object.entries(NUMBERS).map(([key, [, usual, max]]) => [key, whole(house, key, usual, max)]),
  ) as Record<NumberKey, number>;

/** The one way to any unconfirmed or lost number, so that the record decides what it is. */
export function tablesOf({ rules, house }: Psion): Tables {
  const lost = rules === "burke" ? LOST_LIFTS : [];
  return {
    ...unconfirmed(house),
    rangeCosts: {
      "mind-blast": [1, 3, 5, 7, 9, 11],
      ...Object.fromEntries(
        Object.entries(RANGE_COSTS).map(([talent, costs]) => [
          talent,
          costs.map((cost, at) => whole(house, rangeKey(talent, at), cost, 99)),
        ]),
      ),
    },
    liftKg: LIFT_KG[rules].map((kg, at) => (lost.includes(at + 1) ? house[liftKey(at + 1)] || null : kg)),
    lostLifts: lost.filter((level) => !house[liftKey(level)]),
  };
}

/** Sets one house rule. Null goes back to the usual number. */
export function withHouseRule(psion: Psion, key: string, value: number | null): Psion {
  const { [key]: _old, ...house } = psion.house;
  return { ...psion, house: value === null ? house : { ...house, [key]: value } };
}
