import type { BlankEntry, KindEntry } from "../../sheet/game";
import { CAMPAIGN, SECRETS } from "./ids";

const glyph = "M9 11a3 3 0 100-6 3 3 0 000 6M3 20c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 14c2 1 3 3 3 6";

export const campaignKinds: KindEntry[] = [
  {
    id: CAMPAIGN,
    route: "campaign",
    title: "campaign",
    blurb: "A referee's party, calendar, fund and journal.",
    glyph,
    example: "a ship's crew",
    // Formats 1 and 2 are the referee's party.
    format: 3,
    gathers: true,
    gatherer: () => import("./secrets/moving"),
    table: () => import("./table/index"),
    load: () => import("./kind"),
  },
  {
    id: "campaign-note",
    title: "note",
    glyph: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
    load: () => import("./note/kind"),
  },
  {
    id: SECRETS,
    title: "Campaign's secrets",
    glyph,
    hiddenOnly: true,
    part: true,
    load: () => import("./secrets/kind"),
  },
];

export const campaignBlanks: BlankEntry[] = [
  { route: "campaign", title: "Campaign roster", load: () => import("./print/Roster") },
];
