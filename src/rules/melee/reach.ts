import { headed, Refusal, type Report, report } from "../report";
import { plural, signed } from "../text";
import { heldBy, readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";

export const extraHexes = (count: number) => plural(count, "extra hex", "extra hexes");

export function extend<F extends Figure>(figure: F, extension: number, rules: HouseRules): F {
  const most = readyWeapon(figure, rules)?.extraHexes ?? 0;
  if (figure.chokeUp) throw new Refusal("A foe has closed in. Make the choked-up strike first.");
  if (extension > most) throw new Refusal(`The ready weapon reaches ${extraHexes(most)}.`);
  return { ...figure, extension };
}

export function foeClosesIn<F extends Figure>(figure: F): Report<F> {
  if (!figure.extension) throw new Refusal("The weapon is not extended, so there is nothing to choke up.");
  const made = report(
    { ...figure, chokeUp: figure.extension },
    `A foe closed in at ${extraHexes(figure.extension)}: the next strike is at ${signed(-figure.extension)}.`,
  );
  return headed(made, "Foe closes in", `The next strike is at ${signed(-figure.extension)}`);
}

/** How many of the ranks behind a pikeman reach a foe who stands `distance` hexes in front of him. */
const pikesReaching = (ranksBehind: number, extra: number, distance = 1) =>
  Math.max(0, Math.min(ranksBehind, extra + 1 - distance));

/** The rear-rank pikes that hinder a strike at this figure's front. Those behind carry the pike that he does. */
export function rearPikes(figure: Figure, rules: HouseRules, distance = 1): number {
  const pike = figure.weapons.map((item) => heldBy(figure, item, rules)).find((weapon) => weapon.pike);
  return figure.phalanx ? pikesReaching(figure.ranksBehind, pike?.extraHexes ?? 0, distance) : 0;
}

/** How far off the foe he strikes stands. One who has closed in is next to him. */
export const strikingDistance = ({ extension, chokeUp }: Figure) => (chokeUp ? 1 : extension + 1);

/** Takes a place in the phalanx, with the pike out far enough to reach past the front rank, if it can. */
export function takeRank<F extends Figure>(figure: F, rank: number, rules: HouseRules): F {
  const most = readyWeapon(figure, rules)?.extraHexes ?? 0;
  return { ...figure, rank, extension: figure.chokeUp ? figure.extension : Math.min(most, rank - 1) };
}

export const reachesPastFront = ({ phalanx, rank, extension }: Figure) => !phalanx || extension >= rank - 1;

/** The pikeman of an Assyrian pair kneels, and stands again when he leaves it. */
export function joinPair<F extends Figure>(figure: F, pair: Figure["pair"]): F {
  if (figure.posture === "fallen") return { ...figure, pair };
  const otherwise = figure.pair === "pikeman" ? "standing" : figure.posture;
  return { ...figure, pair, posture: pair === "pikeman" ? "kneeling" : otherwise };
}
