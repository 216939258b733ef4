import { formatDate } from "../../rules/campaign/calendar";
import { type Campaign, campaignSchema, newCampaign } from "../../rules/campaign/schema";
import { isOwner } from "../../rules/seat";
import { defineKind } from "../../sheet/kind";
import { CampaignSheet } from "./CampaignSheet";
import { exampleCampaign, withExampleMembers } from "./example";

const summarize = (campaign: Campaign) => ({
  name: campaign.name.trim() || "Campaign",
  line: [
    "Campaign",
    campaign.evenings.length > 0 && `evening ${campaign.evenings.length}`,
    campaign.calendar === "imperial" && formatDate(campaign),
  ]
    .filter(Boolean)
    .join(" · "),
  links: campaign.members.map(({ id }) => id),
});

export const kind = defineKind({
  migrations: [],
  schema: campaignSchema,
  create: newCampaign,
  example: exampleCampaign,
  fillExample: withExampleMembers,
  summarize,
  gameOf: ({ game }) => game,
  view: (record, seat) => (isOwner(seat) ? { record } : {}),
  print: () => import("./print/Print"),
  Sheet: CampaignSheet,
});
