import { Refusal } from "../report";
import { unsigned } from "../text";
import { formatCredits, SPAN_HOURS } from "../units";
import { formatDate, LAST_HOUR, MAX_SPAN, type SpanUnit, spanPasses } from "./calendar";
import { booked } from "./fund";
import { type Belonging, type Deed, itemText } from "./member";
import { partyOf } from "./members";
import { type Campaign, MAX_SUM } from "./schema";

/** What an act makes of a whole campaign, and does to its members. Its words hold no name and no count. */
export type Plan = {
  campaign: Campaign;
  verdict: string;
  detail?: string;
  deeds: [id: string, deed: Deed][];
  /** The members whom it is all about. Left out, it concerns the campaign itself. */
  about?: string[];
  /** What kind of line it makes in the journal. */
  notable?: "time" | "pay" | "advance" | "rest" | "gift";
  /** It is between members, and the campaign takes no part. */
  between?: boolean;
};

/** `now` is the real time. */
export type PartyAct = (campaign: Campaign, now: number) => Plan;

function mustBeSum(amount: number) {
  if (!Number.isInteger(amount) || !amount || Math.abs(amount) > MAX_SUM)
    throw new Refusal(`Give a whole sum from 1 to ${unsigned(MAX_SUM)}.`);
}

function mustBeSomeone(ids: readonly string[]) {
  if (!ids.length) throw new Refusal("Choose at least one of the party.");
}

const toEach = (ids: readonly string[], deed: Deed): Plan["deeds"] => ids.map((id) => [id, deed]);

/** Gives each of the party the hours that he lacks, which for a hidden one can be more than have just passed. */
function bringUpTo(campaign: Campaign, clock: number) {
  const deeds = partyOf(campaign).flatMap(({ id, reached = campaign.clock }): Plan["deeds"] =>
    clock > reached ? [[id, { type: "time", hours: clock - reached }]] : [],
  );
  const members = campaign.members.map((member) =>
    member.reached === undefined ? member : { ...member, reached: Math.max(member.reached, clock) },
  );
  return { campaign: { ...campaign, clock, members }, deeds };
}

export const passTime =
  (count: number, unit: SpanUnit): PartyAct =>
  (before) => {
    if (!Number.isInteger(count) || count < 1 || count > MAX_SPAN)
      throw new Refusal(`Let from 1 to ${MAX_SPAN} ${unit}s pass.`);
    const clock = before.clock + count * SPAN_HOURS[unit];
    if (Math.max(clock, clock + before.epoch) > LAST_HOUR)
      throw new Refusal("That is too long: the calendar ends first.");
    const made = bringUpTo(before, clock);
    return { ...made, verdict: spanPasses(count, unit), detail: formatDate(made.campaign), notable: "time" };
  };

/** Gives hidden members the time that passed while they were locked away. */
export const catchUp: PartyAct = (campaign) => ({
  ...bringUpTo(campaign, campaign.clock),
  verdict: "Caught up",
  detail: formatDate(campaign),
  about: [],
});

type Payment = { ids: string[]; amount: number; reason: string };

/** Pays each of them, or with a negative amount charges each. With `fund`, the fund pays it or takes it. */
export const payEach =
  ({ ids, amount, reason, fund }: Payment & { fund: boolean }): PartyAct =>
  (campaign, at) => {
    mustBeSomeone(ids);
    mustBeSum(amount);
    const shares = ids.map((id) => ({ id, amount: -amount }));
    return {
      campaign: fund ? booked(campaign, { at, reason, amount: 0, shares }) : campaign,
      verdict: `${amount < 0 ? "Charged" : "Paid"} ${formatCredits(Math.abs(amount))} each`,
      detail: reason || undefined,
      deeds: toEach(ids, { type: "pay", amount, reason }),
      about: ids,
      notable: "pay",
    };
  };

export const sharesOf = (amount: number, among: number) => ({
  each: Math.floor(amount / among),
  remainder: amount % among,
});

/** Divides a sum evenly. The remainder goes to the fund. */
export const split =
  ({ ids, amount, reason }: Payment): PartyAct =>
  (campaign, at) => {
    mustBeSomeone(ids);
    mustBeSum(Math.max(0, amount));
    const { each, remainder } = sharesOf(amount, ids.length);
    if (!each) throw new Refusal(`${formatCredits(amount)} does not go round. Put it in the fund instead.`);
    const shares = ids.map((id) => ({ id, amount: 0 }));
    return {
      campaign: booked(campaign, { at, reason, amount: remainder, shares, each }),
      verdict: `Shares of ${formatCredits(each)}`,
      detail: reason || undefined,
      deeds: toEach(ids, { type: "pay", amount: each, reason }),
      about: ids,
      notable: "pay",
    };
  };

/** Money that comes into the fund from outside the party, or with a negative amount leaves it. */
export const book =
  (amount: number, reason: string): PartyAct =>
  (campaign, at) => {
    mustBeSum(amount);
    return {
      campaign: booked(campaign, { at, reason, amount, shares: [] }),
      verdict: `${formatCredits(Math.abs(amount))} ${amount < 0 ? "out of" : "into"} the fund`,
      detail: reason || undefined,
      deeds: [],
      notable: "pay",
    };
  };

function gift(campaign: Campaign, what: string, deeds: Plan["deeds"]): Plan {
  const about = deeds.map(([id]) => id);
  if (about[0] === about[1]) throw new Refusal("Choose someone else to give it to.");
  return { campaign, verdict: `${what} changes hands`, deeds, about, notable: "gift", between: true };
}

export const giveCredits =
  (from: string, to: string, amount: number): PartyAct =>
  (campaign) => {
    mustBeSum(Math.max(0, amount));
    return gift(campaign, formatCredits(amount), [
      [from, { type: "pay", amount: -amount, gift: true }],
      [to, { type: "pay", amount, gift: true }],
    ]);
  };

export const giveItem =
  (from: string, to: string, item: Belonging): PartyAct =>
  (campaign) =>
    gift(campaign, itemText(item), [
      [from, { type: "lose", item, gift: true }],
      [to, { type: "gain", item, gift: true }],
    ]);

export const award =
  (ids: string[], points: number, reason: string): PartyAct =>
  (campaign) => {
    mustBeSomeone(ids);
    if (!Number.isInteger(points) || points < 1) throw new Refusal("Award at least 1 experience.");
    return {
      campaign,
      verdict: `${unsigned(points)} experience each`,
      detail: reason || undefined,
      deeds: toEach(ids, { type: "award", points, reason }),
      about: ids,
      notable: "advance",
    };
  };

export const restAll: PartyAct = (campaign) => ({
  campaign,
  verdict: "The party rests",
  deeds: toEach(
    partyOf(campaign).map(({ id }) => id),
    { type: "rest" },
  ),
  notable: "rest",
});
