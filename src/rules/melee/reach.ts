import { adjust, type Derived, term } from "../derived";
import { Refusal, type Report, report } from "../report";
import { plural, signed } from "../text";
import { readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { adjDX } from "./stats";

export const extraHexes = (count: number) => plural(count, "extra hex", "extra hexes");

export function extend<F extends Figure>(figure: F, extension: number, rules: HouseRules): F {
  const most = readyWeapon(figure, rules)?.extraHexes ?? 0;
  if (figure.chokeUp) throw new Refusal("A foe has closed in. Make the choked-up strike first.");
  if (extension > most) throw new Refusal(`The ready weapon reaches ${extraHexes(most)}.`);
  return { ...figure, extension };
}

export function foeClosesIn<F extends Figure>(figure: F): Report<F> {
  if (!figure.extension) throw new Refusal("The weapon is not extended, so there is nothing to choke up.");
  return report(
    { ...figure, chokeUp: figure.extension },
    `A foe closed in at ${extraHexes(figure.extension)}: the next strike is at ${signed(-figure.extension)}.`,
  );
}

/** The number needed before anything about the target is counted. A shot is not a strike, so it never chokes up. */
export const neededToHit = (figure: Figure, rules: HouseRules): Derived =>
  adjust(adjDX(figure, rules), !readyWeapon(figure, rules)?.missile && term("choke-up", -figure.chokeUp));

export function spendChokeUp<F extends Figure>(figure: F): Report<F> {
  if (!figure.chokeUp) throw new Refusal("No choke-up is waiting.");
  return report({ ...figure, chokeUp: 0, extension: 0 }, "The strike spent the choke-up.");
}
