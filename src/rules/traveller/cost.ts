import { type Derived, derive, term } from "../derived";
import { capitalise, plural } from "../text";
import { formatWeight, liftLevel } from "./lift";
import { existsUnder, POWERS, powerFor } from "./powers";
import { RANGES, rangeAt, rangeLimit, rangeName } from "./ranges";
import type { Psion } from "./schema";
import { tablesOf } from "./tables";
import { levelOf } from "./talents";
import { hindrances } from "./uses/hindrances";
import { devicePoints, pointsOf } from "./uses/points";
import type { Use } from "./uses/use";

export type { Use };

export type Quote = {
  allowed: boolean;
  /** The cost in points, absent when no number of points would do. */
  cost?: Derived;
  /** The points that would stay free; below 0 when there are too few. */
  left?: number;
  whyNot: string[];
};

export const pointsFree = (psion: Psion, held = 0) => Math.max(0, pointsOf(psion).value - held);

export const nameOfUse = ({ power, kg }: Use, psion?: Psion) =>
  (psion ? powerFor(psion, power) : POWERS[power]).name +
  (kg && POWERS[power].by === "weight" ? ` ${formatWeight(kg)}` : "");

export const titleOfUse = (use: Use, psion: Psion) =>
  nameOfUse(use, psion) + (use.range ? ` at ${rangeLimit(use.range)}` : "");

export const deviceOf = (psion: Psion, use: Use) => psion.devices.find(({ id }) => id === use.device);

const impossible = (why: string): Quote => ({ allowed: false, whyNot: [why] });

/** What a use costs, and every reason why it cannot be done. */
export function quote(psion: Psion, use: Use, held = 0): Quote {
  const { talent, by, ...power } = powerFor(psion, use.power);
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
  const device = deviceOf(psion, use);
  const granted = device?.worn && device.power === use.power && (by === "weight" ? device.level : level);
  const has = Math.max(levelOf(psion, talent), granted || 0);
  const free = device?.kind === "powered" ? devicePoints(psion, device) : pointsFree(psion, held);
  const whyNot = hindrances(psion, use);
  if (has < level)
    whyNot.push(
      `It needs ${talent} ${level}, and ${has ? `the level is ${has}` : "the talent is not learned"}.`,
    );
  if (cost.value > free) whyNot.push(`It needs ${plural(cost.value, "point")}, with only ${free} free.`);
  return { allowed: !whyNot.length, cost, left: free - cost.value, whyNot };
}
