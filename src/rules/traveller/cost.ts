import { type Derived, derive, term } from "../derived";
import { capitalise, plural } from "../text";
import { formatWeight, liftLevel } from "./lift";
import { existsUnder, POWERS, type PowerId } from "./powers";
import { RANGES, type Range, rangeAt, rangeLimit, rangeName } from "./ranges";
import type { Psion } from "./schema";
import { tablesOf } from "./tables";
import { levelOf } from "./talents";

/** One use of a power. With neither `range` nor `metres` it is at touch. */
export type Use = {
  power: PowerId;
  range?: Range;
  metres?: number;
  kg?: number;
  points?: number;
};

export type Quote = {
  allowed: boolean;
  /** Absent when no number of points would do. */
  cost?: Derived;
  /** The points that would stay free; below 0 when there are too few. */
  left?: number;
  whyNot: string[];
};

export const pointsFree = (psion: Psion, held = 0) => Math.max(0, (psion.rating ?? 0) - held);

export const nameOfUse = ({ power, kg }: Use) =>
  POWERS[power].name + (kg && POWERS[power].by === "weight" ? ` ${formatWeight(kg)}` : "");

const impossible = (why: string): Quote => ({ allowed: false, whyNot: [why] });

/** What a use costs, and every reason why it cannot be done. */
export function quote(psion: Psion, use: Use, held = 0): Quote {
  const { talent, by, ...power } = POWERS[use.power];
  if (!existsUnder(psion.rules, use.power))
    return impossible(`These rules have no ${power.name.toLowerCase()}.`);
  const level = by === "weight" ? liftLevel(psion, use.kg ?? 0) : power.level;
  if (!level) return impossible("No level of telekinesis lifts that much.");

  const range = use.range ?? rangeAt(use.metres ?? 0);
  const costs = tablesOf(psion).rangeCosts[talent];
  const rangeCost = costs ? range && costs[RANGES.indexOf(range)] : 0;
  if (rangeCost === undefined) {
    const farthest = RANGES[(costs?.length ?? 1) - 1] ?? "close";
    return impossible(`${capitalise(talent)} reaches no farther than ${rangeLimit(farthest)}.`);
  }

  const points = by === "point" ? (use.points ?? 1) : 1;
  const cost = derive(
    by === "weight"
      ? term(`${nameOfUse(use)} (level ${level})`, level)
      : term(power.name + (by ? `, ${plural(points, "point")}` : ""), power.cost * points),
    range && term(`${rangeName(range)} range (${rangeLimit(range)})`, rangeCost),
  );
  const has = levelOf(psion, talent);
  const free = pointsFree(psion, held);
  const whyNot = [];
  if (has < level)
    whyNot.push(
      `It needs ${talent} ${level}, and ${has ? `the level is ${has}` : "the talent is not learned"}.`,
    );
  if (cost.value > free) whyNot.push(`It needs ${plural(cost.value, "point")}, with only ${free} free.`);
  return { allowed: !whyNot.length, cost, left: free - cost.value, whyNot };
}
