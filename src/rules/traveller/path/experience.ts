import type { Procedure } from "../../procedure";
import { type Report, report } from "../../report";
import { listOf, plural } from "../../text";
import { conditionOf } from "../character/condition";
import type { Psion } from "../schema";
import { levelOf, type Talent, talentLevels, withLevel } from "../talents";
import { attempt, type Throw } from "./throw";

const BOOK3_NEEDS: Partial<Record<Talent, number>> = { awareness: 10, teleportation: 12 };
const MOST_ROLLS_LOGGED = 14;

/** A month's experience throws: one for each talent below the rating, in the talent die's order. */
export const monthlyThrows = (psion: Psion): (Throw & { talent: Talent })[] =>
  talentLevels(psion)
    .filter(([, level]) => level < (psion.rating ?? 0))
    .map(([talent, level]) => ({
      talent,
      why: `Raise ${talent} to ${level + 1}`,
      dice: 2,
      needs: (psion.rules === "book3" && BOOK3_NEEDS[talent]) || 8,
    }));

/** Wounds keep no one unconscious for more than hours, so they cost no month's practice. */
export const gainsExperience = (psion: Psion) => !["dead", "in a trance"].includes(conditionOf(psion));

/** The throws for so many months. Throwing stops once every talent is at the rating. */
export function* gainExperience(psion: Psion, months: number): Procedure<Report<Psion>> {
  if (!gainsExperience(psion))
    return report(
      psion,
      months > 0 && monthlyThrows(psion).length > 0 && `No experience while ${conditionOf(psion)}.`,
    );
  let after = psion;
  const rolls: string[] = [];
  for (let month = 1; month <= months; month++) {
    const throws = monthlyThrows(after);
    if (!throws.length) break;
    for (const { talent, ...test } of throws) {
      const why = months > 1 ? `Month ${month} of ${months}. ${test.why}` : test.why;
      const { made, working } = yield* attempt({ ...test, why });
      if (made) after = withLevel(after, talent, levelOf(after, talent) + 1);
      rolls.push(`${talent} ${working}`);
    }
  }
  const gains = talentLevels(after)
    .filter(([talent, level]) => level > levelOf(psion, talent))
    .map(([talent, level]) => `${talent} rises from ${levelOf(psion, talent)} to ${level}`);
  const dice = rolls.length > MOST_ROLLS_LOGGED ? plural(rolls.length, "time") : listOf(rolls);
  return report(
    after,
    rolls.length > 0 && `Experience: ${listOf(gains) || "no talent rises"}. Rolled ${dice}.`,
  );
}
