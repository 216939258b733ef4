import { chanceOf, outcomes } from "../../odds";
import type { Role } from "../counters";
import { type Action, MAX_POINTS, type TrackName } from "../schema";
import { aim, type Situation, STUNS_ON, strike } from "../shot";
import { exactly, harmOf, type Spread } from "./belief";

/** One way to act, with the chance of each loss. A beheading counts as the loss of every point. */
export type Blow = { action: Action; track: TrackName; loss: Spread; stuns: number };

const blows = new Map<string, Blow>();

function blowOf(action: Action, needed: number): Blow {
  const known = blows.get(action + needed);
  if (known) return known;
  const all = outcomes(() => strike(action, needed));
  const blow: Blow = {
    action,
    track: action === "preach" ? "resistance" : "vitality",
    loss: exactly(0).map((_, lost) =>
      chanceOf(all, ({ points, beheaded }) => (beheaded ? MAX_POINTS : points) === lost),
    ),
    stuns: chanceOf(all, ({ points }) => points >= STUNS_ON),
  };
  blows.set(action + needed, blow);
  return blow;
}

const GROUNDS = { clear: 0, woods: 1, hill: 2, road: 3, bridge: 4, marsh: 5, lake: 6 };
const situations = new Map<number, Blow | null>();

/** The blow that the rules allow here, if any. Blows are asked for thousands of times a turn, so each is kept. */
export function blowFor(role: Role, situation: Situation, terrain: boolean): Blow | null {
  const { range, from, to, woodsBetween } = situation;
  const preaches = role === "martyr";
  const ground = terrain
    ? 1 + GROUNDS[from ?? "clear"] * 16 + GROUNDS[to ?? "clear"] * 2 + (woodsBetween ? 1 : 0)
    : 0;
  const key = (range * 128 + ground) * 2 + (preaches ? 1 : 0);
  let blow = situations.get(key);
  if (blow === undefined) {
    const action = preaches ? "preach" : range === 1 ? "sword" : "bow";
    const aimed = aim(action, situation, terrain);
    blow = aimed.allowed ? blowOf(action, aimed.needed.value) : null;
    situations.set(key, blow);
  }
  return blow;
}

/** What two turns out of the fight are worth, in points. */
const STUN_WORTH = 4;

/** Rates blows against one man, each once. */
export function rater(points: (track: TrackName) => Spread, stunnable: boolean) {
  const rated = new Map<Blow, number>();
  return (blow: Blow | null) => {
    if (!blow) return 0;
    let rating = rated.get(blow);
    if (rating === undefined) {
      const spread = points(blow.track);
      const outlasts = spread.slice(STUNS_ON + 1).reduce((sum, chance) => sum + chance);
      rating = harmOf(spread, blow.loss) + (stunnable ? STUN_WORTH * blow.stuns * outlasts : 0);
      rated.set(blow, rating);
    }
    return rating;
  };
}
