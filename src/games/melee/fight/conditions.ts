import { readyWeapon } from "../../../rules/melee/carried";
import type { HouseRules } from "../../../rules/melee/editions";
import type { Figure } from "../../../rules/melee/schema";
import { stateOf } from "../../../rules/melee/wounds";
import { plural, signed } from "../../../rules/text";
import { conditions as bodily } from "../Strength";

const words = (...each: (string | false)[]) => each.filter((word) => word !== false);

/** What hinders a figure, in a word or two each. */
export function harmsOf(figure: Figure, rules: HouseRules): string[] {
  if (stateOf(figure, rules) !== "fighting") return bodily(figure, rules);
  return words(
    ...bodily(figure, rules),
    !readyWeapon(figure, rules) && "unarmed",
    figure.chokeUp > 0 && `choke-up ${signed(-figure.chokeUp)}`,
  );
}

/** Where he stands. */
export function placesOf(figure: Figure, rules: HouseRules): string[] {
  const { mount, pair, phalanx, rank } = figure;
  if (stateOf(figure, rules) !== "fighting") return [];
  return words(mount === "riding" && mount, phalanx && `rank ${rank}`, pair !== "none" && pair);
}

/** Whatever is out of the ordinary about a figure. */
export function conditions(figure: Figure, rules: HouseRules): string[] {
  const hits = stateOf(figure, rules) === "fighting" ? figure.turn.hits : 0;
  return words(
    ...harmsOf(figure, rules),
    hits > 0 && `${plural(hits, "hit")} this turn`,
    ...placesOf(figure, rules),
  );
}
