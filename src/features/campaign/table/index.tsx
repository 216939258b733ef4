import * as z from "zod/mini";
import { formatDate } from "../../../rules/campaign/calendar";
import { balanceOf } from "../../../rules/campaign/fund";
import { partyOf, withMembers } from "../../../rules/campaign/members";
import { type Campaign, MAX_PARTY } from "../../../rules/campaign/schema";
import { headed, report } from "../../../rules/report";
import { formatCredits } from "../../../rules/units";
import { kinds } from "../../../sheet/catalog";
import { defineTable } from "../../../sheet/table";
import "../campaign.css";
import { fundTitle } from "../facts";

const viewSchema = z.array(z.strictObject({ label: z.string(), text: z.string() }));

export const table = defineTable<Campaign, z.infer<typeof viewSchema>>({
  takes: (campaign) => kinds().find(({ role, game }) => role === "party" && game?.id === campaign.game)?.id,
  admit(campaign, { id, kind }, now) {
    if (campaign.members.some((member) => member.id === id)) return undefined;
    const role = partyOf(campaign).length < MAX_PARTY ? "party" : "other";
    // No name: the campaign's log may hold none, since she may be hidden later.
    const made = report(withMembers(campaign, [{ id, kind, role }], now));
    return headed(
      made,
      "A player joined",
      role === "party" ? "In the party" : "Under Others: the party is full",
    );
  },
  party: (campaign) => partyOf(campaign).map(({ id }) => id),
  home: {
    // A hidden campaign's ledger is not parted, so its fund could tell of hidden members.
    view: (campaign, hidden) => [
      { label: "Date", text: formatDate(campaign) },
      ...(hidden || !campaign.ledger.length
        ? []
        : [{ label: fundTitle(campaign), text: formatCredits(balanceOf(campaign)) }]),
    ],
    viewSchema,
    Home: ({ view }) => (
      <div class="campaign-tiles">
        {view.map(({ label, text }, at) => (
          <p key={at}>
            <small>{label}</small> <b>{text}</b>
          </p>
        ))}
      </div>
    ),
  },
});
