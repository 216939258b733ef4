import { logSince } from "../../sheet/logSince";
import type { OpenRecord } from "../../store";
import { store } from "../storage";
import { actsIn, type LoggedAct } from "./acts";

/** The records of one change stamp it alike, unless one of them is ahead of the clock. */
const SAME_CHANGE_MS = 5000;

type Other = { name: string; act: LoggedAct; serves: boolean };
type Group = { at: number; own?: LoggedAct; others: Other[] };

const keyOf = ({ lines: [first] }: LoggedAct) => first?.step && `${first.step} ${first.replay}`;

async function readOther(other: OpenRecord, ownId: string, since: number): Promise<Other[]> {
  const collection = other.hidden ? store.vault.records.peek() : store.visible;
  if (!collection) return [];
  const lines = await logSince(collection, other.id, other.stored.peek().row.logLength, since);
  const { name, links } = other.summary;
  // A record that links back keeps a part of this one, such as its secrets, and has no story of its own.
  const serves = Boolean(links?.includes(ownId));
  const open = lines.filter(({ side }) => !side);
  return actsIn(open).map((act) => ({ name: other.hidden ? `${name} (hidden)` : name, act, serves }));
}

/** What the others' parts add to a record's own act: "Mira reaches telepathy 5 · Teo dies". */
function newsOf(own: LoggedAct, others: readonly Other[]) {
  const told = own.lines[0]?.notable?.map(({ what }) => what) ?? [];
  return others
    .flatMap(({ name, act }) =>
      (act.lines[0]?.notable ?? []).flatMap(({ what, text }) =>
        told.includes(what) ? [] : `${name} ${text}`,
      ),
    )
    .join(" · ");
}

function actOf({ at, own, others: all }: Group, index: number): LoggedAct[] {
  const others = all.filter(({ serves }) => !serves);
  const lead = own ?? (others[0] ?? all[0])?.act;
  if (!lead) return [];
  if (own) return [others.length ? { ...own, others, news: newsOf(own, others) } : own];
  const place = `${keyOf(lead)} ${index}`;
  const news = others
    .map(({ name, act: { head } }, position) => {
      const said = position && head.verdict !== lead.head.verdict ? head.verdict : head.detail;
      if (said?.startsWith(`${name},`)) return said;
      return said ? `${name}: ${said}` : name;
    })
    .join(" · ");
  return [{ ...lead, at, place, ...(others.length && { others, news }) }];
}

/** Joins a record's acts with their parts in the records alongside, and adds those made there on the others alone. */
export async function joinActs(record: OpenRecord, acts: readonly LoggedAct[]) {
  const since = acts[0]?.at;
  if (since === undefined) return [];
  const [, ...alongside] = record.withAlongside();
  const logs = await Promise.all(alongside.map((other) => readOther(other, record.id, since)));
  const groups: Group[] = [];
  const byKey = new Map<string | undefined, Group[]>();
  function add(act: LoggedAct, group: Group) {
    groups.push(group);
    byKey.set(keyOf(act), [...(byKey.get(keyOf(act)) ?? []), group]);
  }
  for (const own of acts) add(own, { at: own.at, own, others: [] });
  for (const other of logs.flat()) {
    const { act } = other;
    const [first] = act.lines;
    if (!first?.step) continue;
    // One step can be undone and redone many times.
    const apart = ({ at }: Group) => Math.abs(at - act.at);
    const [nearest] = [...(byKey.get(keyOf(act)) ?? [])].sort((one, next) => apart(one) - apart(next));
    if (nearest && (!first.replay || apart(nearest) < SAME_CHANGE_MS)) nearest.others.push(other);
    else if (first.from === record.id) add(act, { at: act.at, others: [other] });
  }
  return groups.sort((one, other) => one.at - other.at).flatMap(actOf);
}
