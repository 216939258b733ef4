export const CAMPAIGN = "campaign";
export const SECRETS = "campaign-secrets";
