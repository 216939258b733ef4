import type { Psion } from "../schema";
import { talentLevels } from "../talents";
import { STEPS, type Step } from "./schema";

export const OLDEST_PUPIL = 18;

const isPupil = ({ rules, age, standing }: Psion) =>
  rules === "burke" && (age <= OLDEST_PUPIL || standing !== null);

/** The steps that apply. Only Burke's Institute takes in the young, and a rating of 0 is not trained. */
export const stepsOf = (psion: Psion) =>
  STEPS.filter((step) => {
    if (step === psion.step) return true;
    if (step === "standing") return isPupil(psion);
    return psion.rating !== 0 || (step !== "training" && step !== "talents");
  });

/** A character's step on the path. One who was typed or pasted in joins as far along as her sheet shows. */
export function stepOf(psion: Psion): Step {
  if (psion.step) return psion.step;
  if (psion.rating === null) return "world";
  if (talentLevels(psion).length) return "done";
  if (isPupil(psion) && !psion.standing) return "standing";
  return psion.rating ? "training" : "done";
}

/** The next step or the one before. Training counts as begun once it is left behind, even if skipped. */
export function moveStep(psion: Psion, by: 1 | -1): Psion {
  const from = stepOf(psion);
  const steps = stepsOf(psion);
  const trainingBegan = psion.trainingBegan ?? (from === "training" && by > 0 ? psion.hours : null);
  return { ...psion, trainingBegan, step: steps[steps.indexOf(from) + by] ?? from };
}

/** Corrects her standing. If she is trained with no date for it, her ten years count from now. */
export const withStanding = (psion: Psion, standing: Psion["standing"]): Psion => ({
  ...psion,
  standing,
  trainingBegan: psion.trainingBegan ?? (standing && talentLevels(psion).length ? psion.hours : null),
});
