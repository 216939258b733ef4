import { Refusal, type Report, report } from "../report";
import { type Figure, MAX_BOUGHT, MAX_EXPERIENCE, MAX_SCORE } from "./schema";

export const POINT_COST = 100;

export const AWARDS = [
  { label: "Survived a fight to the death", points: 50 },
  { label: "Arena win", points: 30 },
  { label: "Arena loss", points: 20 },
  { label: "Practice", points: 10 },
] as const;

export function award<F extends Figure>(figure: F, points: number): Report<F> {
  const experience = figure.experience + points;
  if (experience > MAX_EXPERIENCE) throw new Refusal(`A sheet holds ${MAX_EXPERIENCE} experience at most.`);
  return report({ ...figure, experience }, `Gained ${points} experience: ${experience} in hand.`);
}

/** Takes back experience that was paid too soon, as far as he has not spent it. */
export function forfeit<F extends Figure>(figure: F, points: number): Report<F> {
  const experience = Math.max(0, figure.experience - points);
  return report(
    { ...figure, experience },
    `Gave back ${figure.experience - experience} experience: ${experience} in hand.`,
  );
}

/** Why he cannot buy a point now, if he cannot. */
export function buyBar({ bought, experience }: Figure): string | undefined {
  if (bought >= MAX_BOUGHT) return `He has bought all ${MAX_BOUGHT} points.`;
  return experience < POINT_COST
    ? `A point costs ${POINT_COST} experience, and he has ${experience}.`
    : undefined;
}

export function buyPoint<F extends Figure>(figure: F, score: "st" | "dx"): Report<F> {
  const name = score.toUpperCase();
  const raised = figure[score] + 1;
  const bar = buyBar(figure) ?? (raised > MAX_SCORE && `${name} stops at ${MAX_SCORE}.`);
  if (bar) throw new Refusal(bar);
  return report(
    { ...figure, [score]: raised, bought: figure.bought + 1, experience: figure.experience - POINT_COST },
    `Spent ${POINT_COST} experience: ${name} is now ${raised}.`,
  );
}
