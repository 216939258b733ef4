import { derive, explain, term } from "../../derived";
import { chanceOf, outcomes } from "../../odds";
import type { Procedure } from "../../procedure";
import type { Psion } from "../schema";
import { tablesOf } from "../tables";
import { levelOf, talentLevels } from "../talents";

export type Shields = { naturalShield?: number; artificialShield?: boolean };

export const BURKE_ARTIFICIAL = 9;

/** The stronger of a mind's shields, or 0 with none. */
export function shieldStrength(psion: Psion, { naturalShield = 0, artificialShield }: Shields) {
  const artificial = psion.rules === "burke" ? BURKE_ARTIFICIAL : tablesOf(psion).book3Shield;
  return Math.max(naturalShield, artificialShield ? artificial : 0);
}

export function ownShields(psion: Psion): Shields {
  const trained = psion.rules === "burke" ? talentLevels(psion).length : levelOf(psion, "telepathy");
  return { naturalShield: trained ? (psion.rating ?? 0) : 0, artificialShield: psion.artificialShield };
}

/** Whether a blast or an assault reaches the mind, and the working. */
export function* pierce(psion: Psion, victim: Shields): Procedure<{ works: boolean; why: string }> {
  const shield = shieldStrength(psion, victim);
  if (!shield) return { works: true, why: "No shield." };
  const total = derive(
    term("rolled", yield { dice: 2, why: `Against a shield of ${shield}` }),
    term("rating", psion.rating ?? 0),
    term("shield", -shield),
  );
  const { blastOn } = tablesOf(psion);
  return {
    works: total.value >= blastOn,
    why: `Total ${total.value}, needing ${blastOn}+: ${explain(total)}.`,
  };
}

export const pierceChance = (psion: Psion, victim: Shields) =>
  chanceOf(
    outcomes(() => pierce(psion, victim)),
    ({ works }) => works,
  );
