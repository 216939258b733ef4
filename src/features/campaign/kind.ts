import { formatDate } from "../../rules/campaign/calendar";
import { campaignMigrations } from "../../rules/campaign/old-party";
import { type Campaign, campaignSchema, newCampaign } from "../../rules/campaign/schema";
import { defineKind } from "../../sheet/kind";
import { CampaignSheet } from "./CampaignSheet";
import { exampleCampaign, withExampleMembers } from "./example";
import { campaignFacts, campaignFields, viewCampaign } from "./facts";
import { campaignCopies } from "./shelving/copies";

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
  migrations: campaignMigrations,
  ...campaignCopies,
  schema: campaignSchema,
  create: newCampaign,
  example: exampleCampaign,
  fillExample: withExampleMembers,
  summarize,
  gameOf: ({ game }) => game,
  print: () => import("./print/Print"),
  view: viewCampaign,
  facts: campaignFacts,
  fields: campaignFields,
  Sheet: CampaignSheet,
});
