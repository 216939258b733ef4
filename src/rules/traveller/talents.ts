import { capitalise, listOf } from "../text";
import type { Psion, Rules } from "./schema";
import { TALENTS, type Talent } from "./talentList";

export { MAX_RATING, TALENTS, type Talent } from "./talentList";

export const talentsUnder = (rules: Rules) =>
  TALENTS.filter((talent) => rules === "burke" || talent !== "mind-blast");

/** The level that counts in play: never above the rating, and 0 without the talent. */
export const levelOf = (psion: Psion, talent: Talent) =>
  talentsUnder(psion.rules).includes(talent) ? Math.min(psion.talents[talent] ?? 0, psion.rating ?? 0) : 0;

export const talentLevels = (psion: Psion) =>
  TALENTS.map((talent) => [talent, levelOf(psion, talent)] as const).filter(([, level]) => level);

/** Sets a talent's level. Level 0 takes the talent away. */
export function withLevel(psion: Psion, talent: Talent, level: number): Psion {
  const { [talent]: _old, ...others } = psion.talents;
  return { ...psion, talents: level ? { ...others, [talent]: level } : others };
}

/** Talents as they were rolled or typed: "Telekinesis-3 and Telepathy-5". */
export const formatTalents = (talents: Psion["talents"]) =>
  listOf(TALENTS.flatMap((talent) => (talents[talent] ? `${capitalise(talent)}-${talents[talent]}` : [])));

/** Why talents that are on the sheet give no powers, if any do not. */
export function whyTalentsIdle(psion: Psion) {
  const idle = TALENTS.filter((talent) => !levelOf(psion, talent));
  const names = formatTalents(Object.fromEntries(idle.map((talent) => [talent, psion.talents[talent]])));
  if (!names) return undefined;
  if (psion.rating) return `${names} cannot be used under Book 3.`;
  return `${names} cannot be used ${psion.rating === null ? "without a rating" : "at a rating of 0"}. Set one under Edit.`;
}
