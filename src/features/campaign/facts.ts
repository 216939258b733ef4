import { formatDate } from "../../rules/campaign/calendar";
import { balanceOf, gainOf } from "../../rules/campaign/fund";
import type { Campaign } from "../../rules/campaign/schema";
import { isOwner, type Seat } from "../../rules/seat";
import { formatCredits } from "../../rules/units";
import { games } from "../../sheet/catalog";
import { fact, OPEN } from "../../sheet/facts";

export const fundTitle = ({ fundName }: Campaign) => fundName.trim() || "Fund";

/** Anyone may know a campaign's date and fund. Its members speak for themselves, and its journal is the referee's. */
export const viewCampaign = (campaign: Campaign, seat: Seat) => ({
  name: campaign.name,
  game: games().find(({ id }) => id === campaign.game)?.title ?? "",
  date: formatDate(campaign),
  fund: {
    title: fundTitle(campaign),
    text: campaign.ledger.length ? formatCredits(balanceOf(campaign)) : "",
  },
  ...(isOwner(seat) && { record: campaign }),
});

type Seen = ReturnType<typeof viewCampaign>;

export const campaignFacts = ({ name, game, date, fund }: Seen) => [
  ...fact("name", "Name", name, OPEN),
  ...fact("game", "Game", game, OPEN),
  ...fact("date", "Date", date, OPEN),
  ...fact("fund", fund.title, fund.text),
];

const ROLE_LABELS = { party: "Party", other: "Others", fight: "Fights", note: "Campaign notes" };

export function campaignFields({ record, game, date }: Seen) {
  if (!record) return [];
  const counts = Object.entries(ROLE_LABELS).map(([role, label]) => {
    const members = record.members.filter((member) => member.role === role);
    return { label, text: members.length ? `${members.length} in all` : "" };
  });
  return [
    { label: "Name", text: record.name },
    { label: "Game", text: game },
    { label: "Date", text: date },
    { label: "Fund’s name", text: record.fundName },
    { label: "Notes", text: record.notes },
    ...counts,
    ...record.ledger.map((entry, at) => ({
      label: `Ledger entry ${at + 1}`,
      text: [formatDate(record, entry.clock), formatCredits(gainOf(entry)), entry.reason]
        .filter(Boolean)
        .join(" · "),
    })),
    ...record.evenings.map(({ clock, title, text }, at) => ({
      label: `Evening ${at + 1}`,
      text: [formatDate(record, clock), title, text].filter(Boolean).join(" · "),
    })),
  ].filter(({ text }) => text);
}
