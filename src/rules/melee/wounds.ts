import { headed, type Report, report } from "../report";
import { capitalise, plural, unsigned } from "../text";
import type { HouseRules } from "./editions";
import { type Figure, MAX_HITS } from "./schema";

export type State = "fighting" | "unconscious" | "dead";

const UNCONSCIOUS_AT = { classic: 1, legacy: 0 };
const LARGE_ST = 30;

export const stLeft = ({ st, hits }: Figure) => st - hits;

export function stateOf(figure: Figure, { edition }: HouseRules): State {
  const margin = stLeft(figure) - UNCONSCIOUS_AT[edition];
  if (margin > 0) return "fighting";
  return margin === 0 ? "unconscious" : "dead";
}

/** The hits in one turn that leave a figure reeling. */
export const reelsAt = ({ st }: Figure) => (st >= LARGE_ST ? 9 : 5);
/** The hits in one turn that also knock him down. */
export const fallsAt = ({ st }: Figure) => (st >= LARGE_ST ? 16 : 8);

export const isDown = (figure: Figure, rules: HouseRules) =>
  figure.posture === "fallen" || stateOf(figure, rules) !== "fighting";

export const unseat = <F extends Figure>(figure: F): F =>
  figure.mount === "riding" ? { ...figure, mount: "falling" } : figure;

/** An elephant that goes down throws its crew. */
export const spillCrew = <F extends Figure>(figure: F, rules: HouseRules): F =>
  figure.crew && isDown(figure, rules) ? { ...figure, crew: figure.crew.map(unseat) } : figure;

/** Hits that are past armour and shield, with no words. Each threshold acts once a turn, as it is crossed. */
export function wound<F extends Figure>(figure: F, hits: number, rules: HouseRules, byStrike = false): F {
  if (!hits) return figure;
  const { turn } = figure;
  const crosses = (threshold: number) => turn.hits < threshold && turn.hits + hits >= threshold;
  const after: F = {
    ...figure,
    hits: Math.min(MAX_HITS, figure.hits + hits),
    reeling: figure.reeling || crosses(reelsAt(figure)),
    turn: { ...turn, hits: Math.min(MAX_HITS, turn.hits + hits), struck: turn.struck || byStrike },
  };
  return spillCrew(
    crosses(fallsAt(figure)) ? unseat({ ...after, posture: "fallen", guard: "none" }) : after,
    rules,
  );
}

/** What new hits have done to him, beyond the loss of ST. */
function upshot(before: Figure, after: Figure, rules: HouseRules) {
  const state = stateOf(after, rules);
  if (state !== "fighting") return state;
  if (after.posture === "fallen" && before.posture !== "fallen")
    return after.reeling ? "knocked down and reeling" : "knocked down";
  return after.reeling && !before.reeling && "reeling";
}

/** Takes hits that have already got past armour and shield. */
export function takeHits<F extends Figure>(
  figure: F,
  hits: number,
  rules: HouseRules,
  byStrike = false,
): Report<F> {
  const after = wound(figure, hits, rules, byStrike);
  const name = figure.name.trim();
  const now = upshot(figure, after, rules);
  const falls = ({ mount }: Figure) => mount === "falling";
  const left = `${unsigned(stLeft(after))} of ${figure.st} ST left`;
  const made = report(
    after,
    `${name ? `${name} took` : "Took"} ${plural(hits, "hit")}: ${left}.`,
    now && `${name || "He"} is ${now}.`,
    falls(after) && "He falls from the elephant.",
    after.crew?.some(falls) && "The crew fall.",
  );
  const taken = plural(hits, "hit");
  return now
    ? headed(made, capitalise(now.replace(" and reeling", "")), `${name ? `${name}, ` : ""}${taken}: ${left}`)
    : headed(made, `${taken} taken`, name ? `${name}: ${left}` : left);
}
