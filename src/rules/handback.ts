// How the results of any game's fight go back to the stored sheets.

import { headed, Refusal, type Report, report } from "./report";
import { amend, type Sided } from "./sides";
import { listOf } from "./text";

/** The sheet says what it has had. The fight's `copy` counts only where the sheet may have lost its own. */
export const lastReceipt = <R>(held: R[] | undefined, most: number, isHis: (each: R) => boolean, copy?: R) =>
  held?.find(isHis) ?? (!held || held.length >= most ? copy : undefined);

/** A sheet with its results, and what the fighter's `source` keeps of that. */
type Payment<Sheet, Source> = { after: Sheet; log: Report<Sheet>["log"]; source: Source };

/**
 * Pays the claims of the fighters in `ids`. Gives the fight after it, and each sheet that it changed, by id: store all
 * of that or none. `pay` is handed the sheet as an earlier claim left it, if one did, and may decline.
 */
export function payClaims<
  Fight extends Sided & { name: string; ended: boolean },
  Claim extends { fighter: Fight["fighters"][number]; obstacle?: string },
  Sheet,
>(
  stored: Fight,
  claims: Claim[],
  ids: readonly number[],
  mayName: (sheet: string) => boolean,
  nameOf: (fighter: Claim["fighter"]) => string,
  pay: (claim: Claim, earlier?: Sheet) => Payment<Sheet, NonNullable<Claim["fighter"]["source"]>> | undefined,
) {
  if (!stored.ended) throw new Refusal("End the fight first.");
  let fight = stored;
  const chosen = claims.filter(({ fighter }) => ids.includes(fighter.id));
  const obstacles = chosen.flatMap(({ obstacle }) => obstacle ?? []);
  const title = fight.name.trim();
  const others = new Map<string, { label: string; made: Report<Sheet> }>();
  const names = [];
  for (const claim of chosen) {
    const { fighter, obstacle } = claim;
    const earlier = fighter.source && others.get(fighter.source.id)?.made;
    const paid = !obstacle && pay(claim, earlier?.after);
    if (!paid) continue;
    const { after, log, source } = paid;
    const label = `Came back from ${title && mayName(source.id) ? `“${title}”` : "a fight"}`;
    others.set(source.id, { label, made: report(after, ...(earlier?.log ?? [`${label}.`]), ...log) });
    fight = amend<Sided>(fight, fighter.id, { source }) as Fight;
    names.push(nameOf(fighter));
  }
  if (!names.length) throw new Refusal(obstacles.join(" ") || "These results are already handed back.");
  const own = report(fight, `Handed back the results of ${listOf(names)}.`, ...obstacles);
  return { own: headed(own, "Results handed back"), others };
}
