import { unsigned } from "../text";
import type { Psion } from "./schema";
import { tablesOf } from "./tables";

/** Each level of telekinesis that has a weight of its own, lightest first. */
export const liftSteps = (psion: Psion) =>
  tablesOf(psion).liftKg.flatMap((kg, at) => (kg === null ? [] : [{ level: at + 1, kg }]));

/** The lowest level of telekinesis that lifts a weight, or undefined if none does. */
export const liftLevel = (psion: Psion, kg: number) => liftSteps(psion).find((step) => step.kg >= kg)?.level;

export function formatWeight(kg: number) {
  if (kg < 1) return `${Number((kg * 1000).toPrecision(3))} g`;
  // The figure is rounded up, so a weight just past a level's limit never reads as the limit.
  return `${unsigned(Math.ceil(Number((kg * 100).toFixed(6))) / 100)} kg`;
}
