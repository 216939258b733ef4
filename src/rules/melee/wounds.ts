import { type Report, report } from "../report";
import { plural } from "../text";
import type { HouseRules } from "./editions";
import { type Figure, MAX_HITS } from "./schema";

export type State = "fighting" | "unconscious" | "dead";

const UNCONSCIOUS_AT = { classic: 1, legacy: 0 };

export const stLeft = ({ st, hits }: Figure) => st - hits;

export function stateOf(figure: Figure, { edition }: HouseRules): State {
  const margin = stLeft(figure) - UNCONSCIOUS_AT[edition];
  if (margin > 0) return "fighting";
  return margin === 0 ? "unconscious" : "dead";
}

/** The hits in one turn that leave a figure reeling. */
export const reelsAt = ({ st }: Figure) => (st >= 30 ? 9 : 5);

/** Takes hits that have already got past armour and shield. */
export function takeHits<F extends Figure>(figure: F, hits: number, rules: HouseRules): Report<F> {
  const reels = hits >= reelsAt(figure);
  const after = { ...figure, hits: Math.min(MAX_HITS, figure.hits + hits), reeling: figure.reeling || reels };
  const state = stateOf(after, rules);
  return report(
    after,
    `Took ${plural(hits, "hit")}: ${Math.max(0, stLeft(after))} of ${figure.st} ST left.`,
    state === "fighting" ? reels && "He is reeling." : `He is ${state}.`,
  );
}
