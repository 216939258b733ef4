import type { Source, TimelineLine } from "../../../rules/campaign/timeline";
import { logSince } from "../../../sheet/logSince";
import { type Collection, type Summary, unlessUnreadable } from "../../../store";
import { store } from "../../storage";
import type { Running } from "../useCampaign";

const SHELVES = ["everyday", "archive", "bin"] as const;

/** What has been read of each record, so that only one that has changed is read again. */
export type ReadLogs = Map<string, { order: number; since: number; lines: TimelineLine[] }>;

/** Lists come newest first, so the records that have lain still are never reached. */
async function changedSince(collection: Collection, shelf: (typeof SHELVES)[number], since: number) {
  for (let limit = 64; ; limit *= 8) {
    const { found, more } = await collection.list({ shelf, limit });
    const changed = found.filter(({ order }) => -order >= since);
    if (!more || changed.length < found.length) return changed.map((summary) => ({ collection, summary }));
  }
}

async function readLines(collection: Collection, { id, order }: Summary, since: number, known: ReadLogs) {
  const before = known.get(id);
  if (before?.order === order && before.since <= since) return before.lines;
  try {
    const row = await collection.readRow(id);
    const all = await logSince(collection, id, row?.logLength ?? 0, since);
    const lines = all.filter(({ step, notable }) => step || notable);
    known.set(id, { order, since, lines });
    return lines;
  } catch (error) {
    unlessUnreadable(error);
    // A damaged member has nothing to tell, and must not silence the rest.
    return [];
  }
}

/** The logs of a campaign, its members and their secret records, from a time on. */
export async function readSources({ company, whole }: Running, since: number, known: ReadLogs = new Map()) {
  const collections = [store.visible, store.vault.records.peek()].flatMap((each) => each ?? []);
  const listed = collections.flatMap((each) => SHELVES.map((shelf) => changedSince(each, shelf, since)));
  const ownIds = [company.own, ...company.secrets].map(({ id }) => id);
  const members = new Map(whole.members.map((member, place) => [member.id, { ...member, place }]));
  const shadowKinds = [company, ...company.people.values()].map(({ game }) => game?.shadow?.kind);
  const memberFor = ({ id, kind, links = [] }: Summary) =>
    members.get(id) ??
    (shadowKinds.includes(kind) ? links.flatMap((to) => members.get(to) ?? [])[0] : undefined);

  const wanted = (await Promise.all(listed)).flat().flatMap((each) => {
    const member = memberFor(each.summary);
    const tells = member
      ? member.role !== "note" && -each.summary.order >= member.joined
      : ownIds.includes(each.summary.id);
    return tells ? [{ ...each, member }] : [];
  });
  wanted.sort((one, other) => (one.member?.place ?? -1) - (other.member?.place ?? -1));
  return Promise.all(
    wanted.map(
      async ({ collection, summary, member }): Promise<Source> => ({
        // A hidden campaign's own acts are no secret from its own players.
        who: {
          id: summary.id,
          name: summary.name,
          hidden: collection.hidden && summary.id !== company.own.id,
        },
        joined: member?.joined,
        lines: await readLines(collection, summary, Math.max(since, member?.joined ?? 0), known),
      }),
    ),
  );
}
