import { meleeMember, ROSTER } from "../../../rules/melee/campaign";
import { AWARDS } from "../../../rules/melee/experience";
import { partyFight } from "../../../rules/melee/fight/party";
import type { Warrior } from "../../../rules/melee/schema";
import { defineCampaignGame } from "../../../sheet/campaign";
import { newSerial } from "../../../sheet/serial";
import { FACES } from "../faces";
import { RowActs } from "./RowActs";

export const campaign = defineCampaignGame<Warrior>({
  kind: "warrior",
  rules: meleeMember,
  start: { calendar: "days", epoch: 0 },
  roster: ROSTER,
  awards: AWARDS,
  face: ({ people }) => FACES[people],
  RowActs,
  fight: { kind: "fight", label: "Start a fight", start: (people) => partyFight(people, newSerial()) },
});
