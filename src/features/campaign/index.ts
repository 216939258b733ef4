import { lazy } from "../../ui/lazy";

export { campaignBlanks, campaignKinds } from "./entries";
export { CAMPAIGN, SECRETS } from "./ids";
export const IntoCampaign = lazy(async () => (await import("./members/IntoCampaign")).IntoCampaign);
export { watchCampaigns } from "./secrets/watch";
