export { campaignKinds } from "./entries";
export { CAMPAIGN, SECRETS } from "./ids";
