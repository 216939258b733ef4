import { Refusal } from "../report";
import { unsigned } from "../text";
import { type Campaign, type Evening, MAX_EVENINGS } from "./schema";

/** An act this long after an evening began starts the next one. */
const EVENING_MS = 16 * 60 * 60 * 1000;

function withEvening(campaign: Campaign, evening: Evening): Campaign {
  if (campaign.evenings.length >= MAX_EVENINGS)
    throw new Refusal(`A journal holds at most ${unsigned(MAX_EVENINGS)} evenings.`);
  return { ...campaign, evenings: [...campaign.evenings, evening].sort((one, other) => one.at - other.at) };
}

export function withNewEvening(campaign: Campaign, now: number): Campaign {
  const at = Math.max(now, (campaign.evenings.at(-1)?.at ?? 0) + 1);
  return withEvening(campaign, { at, clock: campaign.clock, title: "", text: "" });
}

/** The campaign with an evening under way. */
export function duringEvening(campaign: Campaign, now: number) {
  const last = campaign.evenings.at(-1);
  const goesOn = (last && now - last.at < EVENING_MS) || campaign.evenings.length >= MAX_EVENINGS;
  return goesOn ? campaign : withNewEvening(campaign, now);
}

/** Writes in an evening, and stores it if it was known only from the logs. */
export function writtenIn(
  campaign: Campaign,
  { at, clock }: Pick<Evening, "at" | "clock">,
  words: Partial<Pick<Evening, "title" | "text">>,
): Campaign {
  if (!campaign.evenings.some((each) => each.at === at))
    return withEvening(campaign, { at, clock, title: "", text: "", ...words });
  const evenings = campaign.evenings.map((each) => (each.at === at ? { ...each, ...words } : each));
  return { ...campaign, evenings };
}

export const withoutEvening = (campaign: Campaign, at: number): Campaign => ({
  ...campaign,
  evenings: campaign.evenings.filter((each) => each.at !== at),
});

/** An evening as the journal shows it. What happened from `from` up to `until`, in real time, belongs to it. */
export type JournalEvening = Evening & {
  /** Left out for one that is not stored. */
  number?: number;
  from: number;
  until: number;
  /** The clock when it was over. */
  endClock: number;
};

/** The real time from which logs must be read, to fill the stored evenings from the `first` on. */
export function startOfEvenings({ evenings }: Campaign, first: number) {
  const before = evenings[first - 1];
  return before ? Math.min(before.at + EVENING_MS, evenings[first]?.at ?? Number.POSITIVE_INFINITY) : 0;
}

/**
 * The stored evenings from the `first` on, oldest first, and one more for each run of `times` outside them. A run that
 * would still be under way when a stored evening begins is that evening's start, so storing one moves nothing.
 */
export function journalEvenings(campaign: Campaign, times: readonly number[], first = 0): JournalEvening[] {
  const found: JournalEvening[] = [];
  let covered = startOfEvenings(campaign, first);
  let place = 0;
  /** Adds the runs that are over by `limit`, and gives the start of one that is not. */
  function addRunsBefore(limit: number, clock: number) {
    for (; (times[place] ?? limit) < limit; place++) {
      const at = times[place] ?? limit;
      if (at < covered) continue;
      if (at + EVENING_MS > limit) return at;
      covered = at + EVENING_MS;
      found.push({ at, clock, title: "", text: "", from: at, until: covered, endClock: clock });
    }
    return limit;
  }
  for (const [index, evening] of campaign.evenings.entries()) {
    if (index < first) continue;
    const from = addRunsBefore(evening.at, evening.clock);
    const endClock = campaign.evenings[index + 1]?.clock ?? campaign.clock;
    covered = startOfEvenings(campaign, index + 1);
    found.push({ ...evening, number: index + 1, from, until: covered, endClock });
  }
  addRunsBefore(Number.POSITIVE_INFINITY, campaign.clock);
  return found;
}

export const during = <T extends { at: number }>({ from, until }: JournalEvening, all: readonly T[]) =>
  all.filter(({ at }) => at >= from && at < until);
