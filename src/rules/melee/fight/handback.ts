import { payClaims } from "../../handback";
import { Refusal } from "../../report";
import { MAX_RECEIPTS, type Receipt, type Warrior } from "../schema";
import { claimsOn } from "./claims";
import { nameOf } from "./joining";
import type { Fight } from "./schema";
import { applySpoils } from "./spoils";
import { withTickets } from "./tickets";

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
) {
  const fight = withTickets(stored);
  // An elephant and its riders share one record, so a claim may follow an `earlier` one.
  return payClaims(fight, claimsOn(fight, warriors), ids, mayName, nameOf, (claim, earlier?: Warrior) => {
    const { fighter, source, owed, due, receipt, mistake } = claim;
    const warrior = earlier ?? warriors.get(source.id);
    if (!owed || !warrior) return undefined;
    if (mistake)
      throw new Refusal(`Nothing was handed back: check the experience for ${nameOf(fighter)}. ${mistake}`);
    const { after, log } = applySpoils(warrior, due, source.seat);
    return { after: withReceipt(after, receipt), log, source: { ...source, handedBack: true, receipt } };
  });
}
