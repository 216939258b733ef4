import { formatDate } from "../../../rules/campaign/calendar";
import { during, type JournalEvening } from "../../../rules/campaign/evenings";
import { balanceOf } from "../../../rules/campaign/fund";
import type { Campaign } from "../../../rules/campaign/schema";
import { type Item, plainly, type Source, timelineOf } from "../../../rules/campaign/timeline";
import { formatCredits } from "../../../rules/units";
import type { Running } from "../useCampaign";
import { withoutHidden } from "./withoutHidden";

const calendar = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", year: "numeric" });

/** A campaign and its timeline, with or without what is hidden. */
export type Telling = { campaign: Campaign; items: Item[] };

export const tellingOf = (
  { company, whole }: Running,
  sources: readonly Source[],
  withHidden: boolean,
): Telling => ({
  campaign: withHidden ? whole : withoutHidden(company),
  items: timelineOf(company.own.id, sources, withHidden),
});

export const hasHidden = ({ hiddenIds }: Running, sources: readonly Source[]) =>
  hiddenIds.size > 0 || sources.some(({ who }) => who.hidden);

export const titleOf = ({ title, number }: JournalEvening) =>
  title.trim() || (number ? `Evening ${number}` : "From the sheets");

/** The real date, and the game's. */
export function datesOf(campaign: Campaign, { at, clock, endClock }: JournalEvening) {
  const end = endClock > clock ? ` to ${formatDate(campaign, endClock)}` : "";
  return `${calendar.format(at)} · ${formatDate(campaign, clock)}${end}`;
}

/** Undefined for an evening that left the fund alone. */
export function fundLine(campaign: Campaign, evening: JournalEvening) {
  const gain = balanceOf({ ...campaign, ledger: during(evening, campaign.ledger) });
  if (!gain) return undefined;
  const after = balanceOf({ ...campaign, ledger: campaign.ledger.filter(({ at }) => at < evening.until) });
  const name = campaign.fundName.trim() || "Fund";
  return `${name}: ${gain < 0 ? "down" : "up"} ${formatCredits(Math.abs(gain))}, to ${formatCredits(after)}`;
}

export function recapOf({ campaign, items }: Telling, evening: JournalEvening) {
  const heading = [campaign.name.trim(), titleOf(evening)].filter(Boolean).join(": ");
  const timeline = during(evening, items).flatMap(({ sentences }) =>
    sentences.map((sentence, at) => `${at ? "  " : ""}- ${plainly(sentence)}`),
  );
  return [
    `${heading}\n${datesOf(campaign, evening)}`,
    evening.text.trim(),
    timeline.join("\n"),
    fundLine(campaign, evening),
  ]
    .filter(Boolean)
    .join("\n\n");
}
