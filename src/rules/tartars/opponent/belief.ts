import { totalChances } from "../../odds";
import { livingIds, manOf } from "../counters";
import { type CounterId, type Game, MAX_POINTS, type Track, type TrackName } from "../schema";

/** The chance of each number of points, indexed by that number. */
export type Spread = readonly number[];

export const exactly = (points: number): Spread =>
  Array.from({ length: MAX_POINTS + 1 }, (_, each) => (each === points ? 1 : 0));

/** What may be left of a 2d roll, given that its owner has lost so much and still stands. */
export function survived(lost: number): Spread {
  const weights = exactly(0).map((_, left) => (left && totalChances(2)[left + lost]) || 0);
  const sum = weights.reduce((all, each) => all + each);
  return sum ? weights.map((weight) => weight / sum) : exactly(1);
}

export function afterLoss(points: Spread, loss: Spread): Spread {
  const after = points.map(() => 0);
  points.forEach((chance, left) => {
    loss.forEach((odds, lost) => {
      const rest = Math.max(0, left - lost);
      after[rest] = (after[rest] ?? 0) + chance * odds;
    });
  });
  return after;
}

/** A man fights as well with one point as with twelve, so being on his feet counts for most. */
const STANDING = 8;

const worth = (points: Spread) =>
  points.reduce((sum, chance, left) => sum + (left && chance * (STANDING + left)), 0);

/** What a blow is expected to take from a man's worth. Points past his last are wasted. */
export const harmOf = (points: Spread, loss: Spread) => worth(points) - worth(afterLoss(points, loss));

/** Points announced against each counter in play. */
export type Losses = Partial<Record<CounterId, Record<TrackName, number>>>;

/** The tally that a player could keep on paper: every hit is called aloud, though no starting roll is. */
export function announcedLosses(game: Game): Losses {
  const lost = ({ start, left }: Track) => (start === null || left === null ? 0 : Math.max(0, start - left));
  return Object.fromEntries(
    livingIds(game).map((id) => {
      const { vitality, resistance } = manOf(game, id);
      return [id, { vitality: lost(vitality), resistance: lost(resistance) }];
    }),
  );
}
