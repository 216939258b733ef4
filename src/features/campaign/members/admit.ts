import { partyOf } from "../../../rules/campaign/members";
import { addMembers } from "../../../rules/campaign/roster";
import { type Campaign, MAX_PARTY, type Role } from "../../../rules/campaign/schema";
import { idsIn, joined } from "../../../rules/campaign/secrets";
import { entryOf } from "../../../sheet/catalog";
import type { KindEntry } from "../../../sheet/game";
import type { OpenRecord, Summary } from "../../../store";
import { notice } from "../../../ui/notice";
import { campaignIn, openCompany, releaseCompany, secretsIn } from "../company";
import { SECRETS } from "../ids";
import { performAct } from "../perform";
import { readKnown } from "./summaries";

/** Campaigns, and the referee's own bookkeeping, belong to no campaign. */
export const canJoin = ({ id, gathers, single }: KindEntry) => !gathers && !single && id !== SECRETS;

/** Whether records of the kind add to another in secret, as a secret psion's does to her plain sheet. */
export const isShadow = (entry?: KindEntry) => Boolean(entry?.hiddenOnly && entry.startsFrom);

/** The id of the record that joins when this one is chosen. */
export const standsFor = ({ id, kind, links }: Summary) => (isShadow(entryOf(kind)) && links?.[0]) || id;

/** Whether a kind is at home in a campaign of this game. */
export const suitsGame = (entry: KindEntry, game: string) =>
  !game || !entry.game || entry.game.id === game || Boolean(entry.game.folded);

/** Where a record goes. Only characters that suit the campaign's game go to the party unasked. */
function roleOf(entry: KindEntry, { game }: Campaign, wanted: Role): Role {
  if (isShadow(entry)) return "other";
  if (entry.role !== "party") return entry.role ?? "note";
  return wanted === "party" && suitsGame(entry, game) ? "party" : "other";
}

async function joinersAmong(ids: readonly string[]) {
  const chosen = await readKnown(ids);
  const meant = await readKnown(chosen.map(({ id, summary }) => (summary ? standsFor(summary) : id)));
  const sound = meant.flatMap((known, at) => {
    const { summary, hidden } = known.summary ? known : (chosen[at] ?? known);
    const entry = summary && entryOf(summary.kind);
    return entry && canJoin(entry) ? [[summary.id, { id: summary.id, entry, hidden }] as const] : [];
  });
  return [...new Map(sound).values()];
}

async function admitNow(own: OpenRecord, ids: readonly string[], wanted: Role) {
  const joiners = await joinersAmong(ids);
  const company = await openCompany(own);
  try {
    const secrets = company.secrets.map(secretsIn);
    const whole = joined(campaignIn(own), secrets);
    const members = new Set(whole.members.map(({ id }) => id));
    const fresh = joiners.filter(({ id }) => !members.has(id));
    if (!fresh.length) {
      const text = joiners.length ? "Already in the campaign." : "Nothing there can join a campaign.";
      notice.value = { text };
      return joiners.length > 0;
    }
    // The visible and the hidden party each have their own room, so a full one is no sign of anyone.
    const keptApart = idsIn(secrets);
    const inSecret = partyOf(whole).filter(({ id }) => keptApart.has(id)).length;
    const taken = { visible: partyOf(whole).length - inSecret, hidden: inSecret };
    let overflowed = false;
    const added = fresh.map(({ id, entry, hidden }) => {
      const role = roleOf(entry, whole, wanted);
      const full = role === "party" && taken[hidden && !own.hidden ? "hidden" : "visible"]++ >= MAX_PARTY;
      overflowed ||= full;
      return { id, kind: entry.id, role: full ? ("other" as const) : role };
    });
    const hidden = fresh.filter((each) => each.hidden).map(({ id }) => id);
    const done = await performAct(company, addMembers(added), { hidden });
    const cautions = [
      overflowed && `A party has at most ${MAX_PARTY} people, so the rest are under Others.`,
      own.hidden &&
        hidden.length < fresh.length &&
        "What joined stays visible in the library until you hide it.",
    ].filter(Boolean);
    if (done && cautions.length) notice.value = { text: cautions.join(" ") };
    return done;
  } finally {
    releaseCompany(company);
  }
}

let turn: Promise<unknown> = Promise.resolve();

/**
 * Makes stored records members, in one step, each in the place that its kind has. Resolves to whether they now are.
 * Calls take turns, so that quick picks of hidden records start only one set of secrets.
 */
export function admit(own: OpenRecord, ids: readonly string[], wanted: Role) {
  const admitting = turn.then(() => admitNow(own, ids, wanted));
  turn = admitting.catch(() => {});
  return admitting;
}
