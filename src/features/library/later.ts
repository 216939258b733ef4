// The parts of the library that its first paint does without.
import { lazy } from "../../ui/lazy";

export const NewDialog = lazy(async () => (await import("./dialogs")).NewDialog);
export const RulesDialog = lazy(async () => (await import("./dialogs")).RulesDialog);
export const campaignFilter = () => import("./CampaignFilter");
export const CampaignFilter = lazy(async () => (await campaignFilter()).CampaignFilter, "part");
