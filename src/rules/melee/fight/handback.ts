import { headed, Refusal, type Report, report } from "../../report";
import { listOf } from "../../text";
import { MAX_RECEIPTS, type Receipt, type Warrior } from "../schema";
import { claimsOn } from "./claims";
import { amend } from "./fighters";
import { nameOf } from "./joining";
import type { Fight } from "./schema";
import { applySpoils } from "./spoils";
import { withTickets } from "./tickets";

/** The fight after a hand-back, and each warrior whom it changed, by id. */
export type HandedBack = {
  own: Report<Fight>;
  others: Map<string, { label: string; made: Report<Warrior> }>;
};

function withReceipt(warrior: Warrior, receipt: Receipt): Warrior {
  const { receipts = [] } = warrior;
  const earlier = receipts.filter(({ seat, ticket }) => seat === receipt.seat && ticket !== receipt.ticket);
  const crewmates = receipts.filter(({ seat }) => seat !== receipt.seat);
  return { ...warrior, receipts: [...crewmates, ...[...earlier, receipt].slice(-MAX_RECEIPTS)] };
}

/**
 * Gives the figures in `ids` all that the fight still owes their stored warriors, with a receipt, so that it
 * is never given again. Store the whole result or none of it. `mayName` says whose log may name the fight.
 */
export function handBack(
  stored: Fight,
  warriors: ReadonlyMap<string, Warrior>,
  ids: readonly number[],
  mayName: (warrior: string) => boolean,
): HandedBack {
  if (!stored.ended) throw new Refusal("End the fight first.");
  let fight = withTickets(stored);
  const owed = claimsOn(fight, warriors).filter(({ owed, fighter }) => owed && ids.includes(fighter.id));
  if (!owed.length) throw new Refusal("These results are already handed back.");
  const ready = owed.filter(({ obstacle }) => !obstacle);
  const obstacles = owed.flatMap(({ obstacle }) => obstacle ?? []);
  if (!ready.length) throw new Refusal(obstacles.join(" "));

  const title = fight.name.trim();
  const others: HandedBack["others"] = new Map();
  for (const { fighter, source, due, receipt, mistake } of ready) {
    if (mistake)
      throw new Refusal(`Nothing was handed back: check the experience for ${nameOf(fighter)}. ${mistake}`);
    const label = `Came back from ${title && mayName(source.id) ? `“${title}”` : "a fight"}`;
    // An elephant and its riders share one record.
    const earlier = others.get(source.id)?.made;
    const warrior = earlier?.after ?? warriors.get(source.id);
    if (!warrior) continue;
    const { after, log } = applySpoils(warrior, due, source.seat);
    const made = report(withReceipt(after, receipt), ...(earlier?.log ?? [`${label}.`]), ...log);
    others.set(source.id, { label, made });
    fight = amend(fight, fighter.id, { source: { ...source, handedBack: true, receipt } });
  }
  const names = listOf(ready.map(({ fighter }) => nameOf(fighter)));
  const own = report(fight, `Handed back the results of ${names}.`, ...obstacles);
  return { own: headed(own, "Results handed back"), others };
}
