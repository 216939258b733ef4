import { readyWeapon } from "../../../rules/melee/carried";
import type { HouseRules } from "../../../rules/melee/editions";
import type { Figure } from "../../../rules/melee/schema";
import { stateOf } from "../../../rules/melee/wounds";
import { plural, signed } from "../../../rules/text";

/** Whatever is out of the ordinary about a figure, in a word or two each. */
export function conditions(figure: Figure, rules: HouseRules): string[] {
  const state = stateOf(figure, rules);
  if (state !== "fighting") return [state];
  const { posture, guard, turn, mount, pair, chokeUp } = figure;
  return [
    figure.reeling && "reeling",
    posture !== "standing" && posture,
    guard !== "none" && `${guard}s`,
    turn.hits > 0 && `${plural(turn.hits, "hit")} this turn`,
    !readyWeapon(figure, rules) && "no weapon ready",
    chokeUp > 0 && `choke-up ${signed(-chokeUp)}`,
    figure.grappling && "hand to hand",
    mount !== "none" && mount,
    figure.phalanx && `rank ${figure.rank}`,
    pair !== "none" && pair,
  ].filter((word) => word !== false);
}
