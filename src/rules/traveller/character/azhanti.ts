// The Zentag gear in Azhanti High Lightning, which counts penetration factors where Book 1 counts wounds.

import { headed, Refusal, report } from "../../report";
import type { Psion } from "../schema";
import { BELT_FACTORS } from "./schema";

export const AZHANTI = { holds: BELT_FACTORS, sheds: 1, secondHit: 2, blade: 2, pike: 3 };

export const meleeFactor = (pike: boolean) => `+${pike ? AZHANTI.pike : AZHANTI.blade} to the melee factor`;

/** One round's penetration factors, or a quiet round for 0. The table looks up an implosion's hits. */
export function azhantiRound(psion: Psion, absorbed: number) {
  const { belt } = psion;
  if (!belt) throw new Refusal("There is no belt on this sheet.");
  if (absorbed && belt.mode !== "shield") throw new Refusal("The belt absorbs only while it shields.");
  const factors = Math.max(0, (belt.factors ?? 0) + (absorbed || (belt.quiet ? -AZHANTI.sheds : 0)));
  if (factors > AZHANTI.holds) {
    const hits = `factors ${factors - AZHANTI.holds} and ${AZHANTI.secondHit}`;
    const told = `At ${factors} the belt implodes and is destroyed. Look up two hits, at ${hits}.`;
    return headed(
      report<Psion>({ ...psion, belt: null }, told),
      "The belt implodes",
      `Look up hits at ${hits}`,
    );
  }
  const verdict = absorbed ? `Absorbed ${absorbed}` : "A quiet round";
  const holds = `The belt holds ${factors} of ${AZHANTI.holds} factors`;
  const after = { ...psion, belt: { ...belt, factors, quiet: !absorbed && !belt.quiet } };
  return headed(report<Psion>(after, `${verdict}. ${holds}.`), verdict, holds);
}
