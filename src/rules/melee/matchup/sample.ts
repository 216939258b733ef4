import type { HouseRules } from "../editions";
import type { Figure } from "../schema";
import { duellist, type State } from "./states";
import { enter } from "./tactics";

export const DUELS = 10_000;
/** A duel that is undecided after so many turns has no winner. */
export const TURN_LIMIT = 1000;
/** The widest that a chance's 95% interval can be either way, as it is at even odds. */
export const marginOf = (duels: number) => 1.96 * Math.sqrt(0.25 / duels);
export const MARGIN = marginOf(DUELS);
const DUELS_PER_STEP = 5;

export type MatchUp = {
  duels: number;
  wins: [number, number];
  noWinner: number;
  /** Of the duels that someone won, if any: the mean length, and the turns by which half and nine in ten end. */
  turns?: { mean: number; half: number; nineInTen: number };
};

type Side = { rules: ReturnType<typeof duellist>; now: State };

/** Repeatable numbers from 0 up to 1 (mulberry32). A whole attack is drawn with one, from its exact odds. */
function seededChance(seed: number) {
  const counter = Int32Array.of(seed);
  return () => {
    const count = ((counter[0] ?? 0) + 0x6d2b79f5) | 0;
    counter[0] = count;
    let mixed = Math.imul(count ^ (count >>> 15), count | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function act(side: Side, foe: Side, chance: () => number) {
  // An archer who shoots twice has not finished acting after his first shot.
  while (!side.now.acted && !side.now.beaten && !foe.now.beaten) {
    const recovered = side.rules.recovered(side.now);
    if (recovered) {
      side.now = recovered;
      return;
    }
    const attack = side.rules.attack(side.now, foe.now);
    const drawn = chance();
    for (const { below, result } of attack.blows) {
      if (drawn >= below) continue;
      side.now = side.rules.afterAttack(side.now, attack, result);
      if (result.wounds) foe.now = foe.rules.wounded(foe.now, result.wounds);
      break;
    }
  }
}

/** Fights one duel, leaving each side as it ends. Returns the turns it took. */
function duel(one: Side, other: Side, chance: () => number): number {
  one.now = one.rules.start;
  other.now = other.rules.start;
  let turns = 0;
  while (turns < TURN_LIMIT && !one.now.beaten && !other.now.beaten) {
    turns++;
    one.now = one.rules.nextTurn(one.now);
    other.now = other.rules.nextTurn(other.now);
    const leads = one.now.adjDX === other.now.adjDX ? chance() < 0.5 : one.now.adjDX > other.now.adjDX;
    act(leads ? one : other, leads ? other : one, chance);
    act(leads ? other : one, leads ? one : other, chance);
  }
  return turns;
}

function lengthOf(lengths: number[]): MatchUp["turns"] {
  if (!lengths.length) return undefined;
  const sorted = Uint16Array.from(lengths).sort();
  const endedBy = (share: number) => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
  const mean = lengths.reduce((sum, turns) => sum + turns) / lengths.length;
  return { mean, half: endedBy(0.5), nineInTen: endedBy(0.9) };
}

/** Samples the duel. Every few duels it pauses and offers the tally so far, so a screen can run it in slices. */
export function* matchUp(
  first: Figure,
  second: Figure,
  rules: HouseRules,
  seed = 1,
): Generator<() => MatchUp, MatchUp> {
  const sideFor = (figure: Figure, foe: Figure): Side => {
    const own = duellist(enter(figure, foe, rules), enter(foe, figure, rules), rules);
    return { rules: own, now: own.start };
  };
  const one = sideFor(first, second);
  const other = sideFor(second, first);
  const chance = seededChance(seed);
  const lengths: number[] = [];
  let firstWins = 0;
  let duels = 0;
  const tally = (): MatchUp => ({
    duels,
    wins: [firstWins / duels, (lengths.length - firstWins) / duels],
    noWinner: (duels - lengths.length) / duels,
    turns: lengthOf(lengths),
  });
  while (duels < DUELS) {
    const turns = duel(one, other, chance);
    if (one.now.beaten !== other.now.beaten) {
      lengths.push(turns);
      if (other.now.beaten) firstWins++;
    }
    if (++duels % DUELS_PER_STEP === 0) yield tally;
  }
  return tally();
}
