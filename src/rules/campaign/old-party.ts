import { imperialHour } from "./calendar";
import { newCampaign } from "./schema";

type OldParty = { name: string; notes: string; members: { id: string; kind: string }[] };

/** The referee's party as a campaign, of its first member's game. The party knew only these two games. */
function fromParty({ name, notes, members }: OldParty) {
  const [first] = members;
  const game =
    first?.kind === "warrior"
      ? { game: "melee" }
      : first && { game: "traveller", calendar: "imperial", epoch: imperialHour(1, 1105) };
  return {
    ...newCampaign(),
    ...game,
    name,
    notes,
    members: members.map(({ id, kind }, joined) => ({ id, kind, role: "party", joined })),
  };
}

/** Format 1 is the retired kind `note`, and format 2 the retired kind `party`, whose fields a note has too. */
export const campaignMigrations = [
  (note: unknown) => note,
  (stored: unknown) => ("ledger" in (stored as object) ? stored : fromParty(stored as OldParty)),
];
