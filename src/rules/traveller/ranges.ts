import { unsigned } from "../text";

/** Each band, nearest first, with the farthest distance in it. */
const METRES = {
  close: 0,
  short: 5,
  medium: 50,
  long: 250,
  "very-long": 500,
  distant: 5_000,
  "very-distant": 50_000,
  regional: 500_000,
  continental: 5_000_000,
  planetary: 50_000_000,
};

export type Range = keyof typeof METRES;

export const RANGES = Object.keys(METRES) as Range[];

/** The band that a distance falls in, or undefined past the last. */
export const rangeAt = (metres: number) => RANGES.find((range) => metres <= METRES[range]);

export const rangeName = (range: Range) => range.replace("-", " ");

export const metresOf = (range: Range) => METRES[range];

export const rangeLimit = (range: Range) => formatDistance(METRES[range]);

export function formatDistance(metres: number) {
  if (!metres) return "touch";
  return metres < 1000
    ? `${Number(metres.toPrecision(9))} m`
    : `${unsigned(Number((metres / 1000).toPrecision(12)))} km`;
}
