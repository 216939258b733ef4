import { dequal } from "dequal";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, listOf } from "../../text";
import { canAct, conditionOf, isDead, isHurt, PHYSICAL, woundsOf } from "../character/condition";
import { closeFight, isKnockedOut, isSerious } from "../character/recovery";
import { MAX_RECEIPTS } from "../character/schema";
import { formatWounds } from "../character/wounds";
import type { Psion } from "../schema";
import { merge, psionicsOf, type Secret } from "../secret";
import { HOURS_BEFORE_RECOVERY } from "../uses/time";
import { amend, nameOf } from "./fighters";
import type { Fighter, Firefight } from "./schema";
import { type Gauge, isPsiKey, plainGauges, psiGauges, type Tally, tallyOf } from "./tally";

/** A record that a fighter can come from. */
export type Stored = Psion | Secret;
type Receipt = NonNullable<Psion["receipts"]>[number];

/** He as he leaves the fight: halfway back from any new wound, unless he has yet to wake. */
export const leaving = ({ sheet }: Fighter) =>
  sheet.bloodied && !isKnockedOut(sheet) ? closeFight(sheet).after : sheet;

const partOf = (tally: Tally, psi: boolean) =>
  Object.fromEntries(Object.entries(tally).filter(([key]) => isPsiKey(key) === psi));

/** Moves each number by as much as it moved in the fight. */
function moved(sheet: Psion, gauges: Gauge[], change: (key: string) => number) {
  let made = report(sheet);
  for (const { key, value, max, set, told } of gauges) {
    const next = Math.max(0, Math.min(max, value + change(key)));
    if (change(key) && next !== value) made = report(set(made.after, next), ...made.log, told?.(next, value));
  }
  return made;
}

function withPlain(before: Psion, change: (key: string) => number): Report<Psion> {
  // One who has died since is past wounds, and no recovery here brings her back.
  const past = isDead(before) && change("dead") >= 0;
  const woundChange = (key: string) => (past ? 0 : change("dead") > 0 ? 99 : change(key));
  const made = moved(before, plainGauges(before), (key) => (key in before.wounds ? woundChange(key) : change(key)));
  let after = made.after;
  const hurt = PHYSICAL.some((id) => woundsOf(after, id) !== woundsOf(before, id));
  if (hurt) {
    const { recovery, ...fresh } = { ...after, bloodied: false };
    after = recovery && isHurt(after) && isSerious(after) ? { ...fresh, recovery: { hours: 0, serious: true } } : fresh;
  }
  if (change("unplaced") < 0) after = { ...after, unplaced: [] };
  if (hurt && isDead(after)) after = { ...after, unplaced: [], running: [] };
  const lost = before.belt && change("belt") < 0;
  return report(
    lost ? { ...after, belt: null } : after,
    hurt && !canAct(after) && capitalise(conditionOf(after)),
    hurt && !isDead(after) && formatWounds(after),
    ...moved(before, plainGauges(before), (key) => (lost && key === "charge" ? 0 : change(key))).log,
    Boolean(lost) && "Belt destroyed",
  );
}

function withPsi(before: Psion, change: (key: string) => number): Report<Psion> {
  const made = moved(before, psiGauges(before), change);
  const used = psiGauges(before).some(({ key }) => key !== "psi asleep" && change(key) > 0);
  return used ? { ...made, after: { ...made.after, restFrom: before.hours + HOURS_BEFORE_RECOVERY } } : made;
}

const isSecret = (stored: Stored): stored is Secret => "psionics" in stored;

/** What a fight still owes one stored record. */
type Debt = { id: string; receipt: Receipt; made?: Report<Stored> };

/** What a fight still owes the records behind one fighter. */
export type Claim = {
  fighter: Fighter;
  debts: Debt[];
  /** What those records will get, in a few words each. */
  due: string[];
  /** Whether they have had anything from this fight. */
  paid: boolean;
  /** Why they cannot take what is due. */
  obstacle?: string;
};

function claimOf(fight: Firefight, fighter: Fighter, records: ReadonlyMap<string, Stored>): Claim[] {
  const { source } = fighter;
  if (!source?.came) return [];
  const { came, secret, handed } = source;
  const ticket = `${fight.serial ?? ""}-${fighter.id}`;
  const whole = tallyOf(leaving(fighter));
  const plain = records.get(source.id);
  let paid = false;

  function debtTo(id: string, share: (tally: Tally) => Tally): Debt[] {
    const stored = records.get(id);
    const held = stored?.receipts ?? [];
    // The record says what it has had. The fight's copy counts only where the record may have lost its own.
    const last = held.find((each) => each.id === ticket) ?? (!stored || held.length >= MAX_RECEIPTS ? handed : undefined);
    const [had, tally] = [share(last?.tally ?? came), share(whole)];
    paid ||= Boolean(last);
    // A copy of the fight that is behind the one handed back takes nothing away.
    if (dequal(had, tally) || (last && last.round > fight.round)) return [];
    const receipt = { id: ticket, round: fight.round, tally };
    if (!stored) return [{ id, receipt }];
    const change = (key: string) => (tally[key] ?? 0) - (had[key] ?? 0);
    const receipts = [...held.filter((each) => each.id !== ticket), receipt].slice(-MAX_RECEIPTS);
    if (isSecret(stored)) {
      const { after, log } = withPsi(merge(stored, plain && !isSecret(plain) ? plain : undefined), change);
      return [{ id, receipt, made: { after: { ...stored, psionics: psionicsOf(after), receipts }, log } }];
    }
    const body = withPlain(stored, change);
    const { after, log } = withPsi(body.after, change);
    return [{ id, receipt, made: report({ ...after, receipts }, ...body.log, ...log) }];
  }

  // Nothing of a secret psion's powers reaches her plain sheet, not even in a receipt.
  const debts = secret
    ? [...debtTo(source.id, (tally) => partOf(tally, false)), ...debtTo(secret, (tally) => partOf(tally, true))]
    : debtTo(source.id, (tally) => tally);
  const obstacle = debts.some(({ made }) => !made)
    ? `${nameOf(fighter)}’s sheet is deleted, in the bin or damaged, so it cannot take the results.`
    : undefined;
  return [{ fighter, debts, due: debts.flatMap(({ made }) => made?.log.map(String) ?? []), paid, obstacle }];
}

/** The ids of the records behind the fighters. */
export const sourcesOf = ({ fighters }: Firefight) =>
  fighters.flatMap(({ source }) => [source?.id ?? [], source?.secret ?? []].flat());

/** One claim for each fighter who came from a stored sheet. `records` holds those that can be changed, by id. */
export const claimsOn = (fight: Firefight, records: ReadonlyMap<string, Stored>) =>
  fight.fighters.flatMap((each) => claimOf(fight, each, records));

/**
 * Gives the fighters in `ids` all that the fight still owes their records, with a receipt, so that it is never given
 * again. Store the whole result or none of it. `labelFor` says how a record's log may name the fight.
 */
export function handBack(
  stored: Firefight,
  records: ReadonlyMap<string, Stored>,
  ids: readonly number[],
  labelFor: (record: string) => string,
) {
  if (!stored.ended) throw new Refusal("End the fight first.");
  let fight = stored;
  const latest = new Map(records);
  const others = new Map<string, { label: string; made: Report<Stored> }>();
  const [names, obstacles]: [string[], string[]] = [[], []];
  for (const fighter of stored.fighters.filter(({ id }) => ids.includes(id))) {
    const [claim] = claimOf(fight, fighter, latest);
    if (claim?.obstacle) obstacles.push(claim.obstacle);
    if (!claim?.debts.length || claim.obstacle || !fighter.source) continue;
    for (const { id, made } of claim.debts) {
      if (!made) continue;
      const label = labelFor(id);
      const earlier = others.get(id)?.made.log ?? [`${label}.`];
      latest.set(id, made.after);
      others.set(id, { label, made: report(made.after, ...earlier, ...made.log.map((line) => `${line}.`)) });
    }
    const handed = { id: "", round: fight.round, tally: tallyOf(leaving(fighter)) };
    fight = amend(fight, fighter.id, { source: { ...fighter.source, handed } });
    names.push(nameOf(fighter));
  }
  if (!names.length) throw new Refusal(obstacles.join(" ") || "These results are already handed back.");
  const own = report(fight, `Handed back the results of ${listOf(names)}.`, ...obstacles);
  return { own: headed(own, "Results handed back"), others };
}
