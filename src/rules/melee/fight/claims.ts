import { lastReceipt } from "../../handback";
import { Refusal } from "../../report";
import { accept, parseWhole } from "../../text";
import { MAX_EXPERIENCE, MAX_RECEIPTS, MAX_WEAPONS, type Receipt, type Warrior } from "../schema";
import { nameOf } from "./joining";
import type { Fight, Fighter, Source } from "./schema";
import { applySpoils, earnedBy, type Spoils, spoilsOf } from "./spoils";
import { termsOf } from "./terms";
import { withTickets } from "./tickets";

/** What a fight still owes the stored warrior behind one figure. */
export type Claim = {
  fighter: Fighter;
  source: Source;
  /** Whether there is anything to hand back. */
  owed: boolean;
  due: Spoils;
  /** His experience for the whole fight, as the table may type it. Left out once that is settled. */
  experience?: string;
  /** What the fight has paid him already. */
  paid: number;
  /** Why the typed experience cannot be read. */
  mistake?: string;
  /** Why his sheet cannot take what is due. */
  obstacle?: string;
  /** The receipt that he holds once he has taken it. */
  receipt: Receipt;
};

function obstacleTo(fighter: Fighter, due: Spoils, warrior?: Warrior) {
  const name = nameOf(fighter);
  if (!warrior) return `${name}’s sheet is deleted, in the bin or damaged, so it cannot take his results.`;
  try {
    applySpoils(warrior, due, fighter.source?.seat);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return `${name}’s sheet cannot take his results. ${error.message}`;
    throw error;
  }
}

function claimOf(fight: Fight, fighter: Fighter, source: Source, warrior?: Warrior): Claim {
  const { stakes, wounds, deaths, gear } = termsOf(fight);
  const { resumed = 0 } = fight;
  const held = warrior && (warrior.receipts ?? []).filter(({ seat }) => seat === source.seat);
  const last = lastReceipt(held, MAX_RECEIPTS, ({ ticket }) => ticket === source.ticket, source.receipt);
  const { hits, broken } = last ?? source;
  const since = spoilsOf(fight, { ...fighter, source: { ...source, hits, broken } }, stakes);
  // A death with no new wound is one that he came with, or has been spared.
  const dies = deaths && since.dead && since.hits > 0 && !last?.dead;
  const dead = dies || Boolean(last?.dead);
  const earns = !(since.dead && (dead || (deaths && !last)));

  // Only more fighting reopens his experience, so a copy of the fight on other terms pays nothing.
  const open = !last || resumed > last.resumed;
  const paid = last?.experience ?? 0;
  const text = source.experience ?? String(earns ? earnedBy(fight, fighter.side, stakes) : 0);
  const total = open ? parseWhole(text, 0, MAX_EXPERIENCE) : accept(paid);
  const due = {
    experience: total.ok ? total.value - paid : 0,
    hits: wounds ? since.hits : 0,
    dead: dies,
    broken: gear ? since.broken : [],
  };
  const untouched = !last && !source.handedBack;
  const owed = untouched || !total.ok || due.experience !== 0 || since.hits > 0 || since.broken.length > 0;
  return {
    fighter,
    source,
    owed,
    due,
    experience: open && (owed || resumed > 0) ? text : undefined,
    paid,
    mistake: total.ok ? undefined : total.error,
    obstacle: owed ? obstacleTo(fighter, due, warrior) : undefined,
    receipt: {
      ticket: source.ticket ?? "",
      ...(source.seat !== undefined && { seat: source.seat }),
      resumed: Math.max(resumed, last?.resumed ?? 0),
      hits: hits + since.hits,
      broken: [...broken, ...since.broken].slice(-MAX_WEAPONS),
      dead,
      experience: paid + due.experience,
    },
  };
}

/** One claim for each figure that came from a stored warrior. `warriors` holds those who can be changed, by id. */
export function claimsOn(stored: Fight, warriors: ReadonlyMap<string, Warrior>): Claim[] {
  const fight = withTickets(stored);
  return fight.fighters.flatMap((each) =>
    each.source ? claimOf(fight, each, each.source, warriors.get(each.source.id)) : [],
  );
}
