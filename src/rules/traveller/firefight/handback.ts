import { dequal } from "dequal";
import { lastReceipt, payClaims } from "../../handback";
import { clamp } from "../../numbers";
import { type Report, report } from "../../report";
import { capitalise } from "../../text";
import { canAct, conditionOf, isDead, isHurt } from "../character/condition";
import { closeFight, isKnockedOut } from "../character/recovery";
import { MAX_RECEIPTS } from "../character/schema";
import { formatWounds } from "../character/wounds";
import type { Psion } from "../schema";
import { HOURS_BEFORE_RECOVERY } from "../uses/time";
import { nameOf } from "./fighters";
import type { Fighter, Firefight } from "./schema";
import { gaugesOf, type Tally, tallyOf } from "./tally";

/** He as he leaves the fight: halfway back from any new wound, unless he has yet to wake. */
export const leaving = ({ sheet }: Fighter) =>
  sheet.bloodied && !isKnockedOut(sheet) ? closeFight(sheet).after : sheet;

/** A sheet whose wounds have changed starts its rest again. */
function restarted({ recovery, ...sheet }: Psion): Psion {
  const after = { ...sheet, bloodied: false };
  if (isDead(after)) return { ...after, unplaced: [], running: [] };
  return recovery?.serious && isHurt(after) ? { ...after, recovery: { hours: 0, serious: true } } : after;
}

/** Moves each number of a sheet by as much as it moved in the fight, and tells each move in a few words. */
function carry(before: Psion, from: Tally, to: Tally): Report<Psion> {
  const change = (key: string) => (to[key] ?? 0) - (from[key] ?? 0);
  // One who has died since is past wounds, and no recovery here brings her back.
  const past = isDead(before) && change("dead") >= 0;
  const woundChange = (key: string) => (past ? 0 : change("dead") > 0 ? Infinity : change(key));
  const beltLost = Boolean(before.belt) && change("belt") < 0;
  let after = before;
  const log = [];
  for (const { key, value, max, set, told } of gaugesOf(beltLost ? { ...before, belt: null } : before)) {
    const by = key in before.wounds ? woundChange(key) : change(key);
    const next = clamp(value + by, 0, max);
    if (!by || next === value) continue;
    after = set(after, next);
    if (by > 0 && /^psi (spent|device)/.test(key)) after.restFrom = before.hours + HOURS_BEFORE_RECOVERY;
    log.push(told?.(next, value));
  }
  if (beltLost) after = { ...after, belt: null };
  const hurt = after.wounds !== before.wounds;
  if (hurt) after = restarted(after);
  return report(
    after,
    hurt && !canAct(after) && capitalise(conditionOf(after)),
    hurt && !isDead(after) && formatWounds(after),
    ...log,
    beltLost && "Belt destroyed",
  );
}

/** What a fight still owes the stored sheet behind one fighter. */
export type Claim = {
  fighter: Fighter;
  owed: boolean;
  /** Whether the sheet has had anything from this fight. */
  paid: boolean;
  /** The sheet with what is owed, and that in words. */
  due?: Report<Psion>;
  /** Why it cannot take what is owed. */
  obstacle?: string;
};

function claimOf(fight: Firefight, fighter: Fighter, sheets: ReadonlyMap<string, Psion>): Claim[] {
  const { source } = fighter;
  if (!source?.came) return [];
  const id = `${fight.serial}-${fighter.id}`;
  const sheet = sheets.get(source.id);
  const held = sheet?.receipts ?? [];
  const last = lastReceipt(sheet && held, MAX_RECEIPTS, (each) => each.id === id, source.receipt);
  const [had, tally] = [last?.tally ?? source.came, tallyOf(leaving(fighter))];
  // A copy of the fight that is behind the one handed back takes nothing away.
  const owed = !dequal(had, tally) && fight.round >= (last?.round ?? 0);
  const claim = { fighter, owed, paid: Boolean(last) };
  if (!owed) return [claim];
  if (!sheet)
    return [
      {
        ...claim,
        obstacle: `${nameOf(fighter)}’s sheet is deleted, in the bin or damaged, so it cannot take the results.`,
      },
    ];
  const { after, log } = carry(sheet, had, tally);
  const receipts = [...held.filter((each) => each.id !== id), { id, round: fight.round, tally }].slice(
    -MAX_RECEIPTS,
  );
  return [{ ...claim, due: { after: { ...after, receipts }, log } }];
}

/** One claim for each fighter who came from a stored sheet. `sheets` holds those that can be changed, by id. */
export const claimsOn = (fight: Firefight, sheets: ReadonlyMap<string, Psion>) =>
  fight.fighters.flatMap((each) => claimOf(fight, each, sheets));

/**
 * Gives the fighters in `ids` all that the fight still owes their sheets, with a receipt, so that it is never given
 * again. Store the whole result or none of it. `mayName` says whose log may name the fight.
 */
export const handBack = (
  fight: Firefight,
  sheets: ReadonlyMap<string, Psion>,
  ids: readonly number[],
  mayName: (sheet: string) => boolean,
) =>
  payClaims(fight, claimsOn(fight, sheets), ids, mayName, nameOf, ({ fighter, due }, earlier?: Psion) => {
    if (!due || !fighter.source || earlier) return undefined;
    const source = { ...fighter.source, receipt: due.after.receipts?.at(-1) };
    return { after: due.after, log: due.log.map((line) => `${line}.`), source };
  });
