import { imperialHour } from "../../../rules/campaign/calendar";
import { ROSTER, secretShadow, travellerMember } from "../../../rules/traveller/campaign";
import type { Psion } from "../../../rules/traveller/schema";
import type { Secret } from "../../../rules/traveller/secret";
import { defineCampaignGame } from "../../../sheet/campaign";
import { RowActs } from "./RowActs";

export const campaign = defineCampaignGame<Psion, Secret>({
  kind: "psion",
  rules: travellerMember,
  shadow: { kind: "secret-psion", rules: secretShadow },
  start: { calendar: "imperial", epoch: imperialHour(1, 1105) },
  roster: ROSTER,
  RowActs,
  fight: {
    kind: "firefight",
    label: "Start a firefight",
    start: async (people) =>
      (await import("../../../rules/traveller/firefight/party")).partyFirefight(people),
  },
  example: async () => (await import("./example")).examplePeople(),
});
