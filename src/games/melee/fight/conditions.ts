import { readyWeapon } from "../../../rules/melee/carried";
import type { HouseRules } from "../../../rules/melee/editions";
import type { Figure } from "../../../rules/melee/schema";
import { stateOf } from "../../../rules/melee/wounds";
import { plural, signed } from "../../../rules/text";
import { conditions as bodily } from "../Strength";

/** Whatever is out of the ordinary about a figure, in a word or two each. */
export function conditions(figure: Figure, rules: HouseRules): string[] {
  if (stateOf(figure, rules) !== "fighting") return bodily(figure, rules);
  const { turn, mount, pair, chokeUp } = figure;
  return [
    ...bodily(figure, rules),
    turn.hits > 0 && `${plural(turn.hits, "hit")} this turn`,
    !readyWeapon(figure, rules) && "no weapon ready",
    chokeUp > 0 && `choke-up ${signed(-chokeUp)}`,
    mount === "riding" && mount,
    figure.phalanx && `rank ${figure.rank}`,
    pair !== "none" && pair,
  ].filter((word) => word !== false);
}
