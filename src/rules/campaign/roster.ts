import type { PartyAct } from "./acts";
import { withMembers, withoutMembers, withRole } from "./members";
import type { Member, Role } from "./schema";

// The acts that change who belongs. Their words are the same for one member as for several.

export const addMembers =
  (added: readonly Omit<Member, "joined">[]): PartyAct =>
  (campaign, now) => ({
    campaign: withMembers(campaign, added, now),
    verdict: "Added to the campaign",
    deeds: [],
    about: added.map(({ id }) => id),
  });

export const removeMembers =
  (ids: string[]): PartyAct =>
  (campaign) => ({
    campaign: withoutMembers(campaign, ids),
    verdict: "Taken out of the campaign",
    deeds: [],
    about: ids,
  });

export const setRole =
  (id: string, role: Extract<Role, "party" | "other">): PartyAct =>
  (campaign) => ({
    campaign: withRole(campaign, id, role),
    verdict: role === "party" ? "Joined the party" : "Left the party",
    deeds: [],
    about: [id],
  });
