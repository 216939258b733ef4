import { Refusal } from "../report";
import { unsigned } from "../text";
import { type Campaign, MAX_MEMBERS, MAX_PARTY, type Member, type Role } from "./schema";

export const partyOf = ({ members }: Pick<Campaign, "members">) =>
  members.filter(({ role }) => role === "party");

/** Checks one part of a campaign, visible or hidden, so that a full party is no sign of anyone. */
export function checkRoom(part: Pick<Campaign, "members">) {
  if (partyOf(part).length > MAX_PARTY)
    throw new Refusal(`A party has at most ${MAX_PARTY} people. Any more can go under Others.`);
  if (part.members.length > MAX_MEMBERS)
    throw new Refusal(`A campaign holds at most ${unsigned(MAX_MEMBERS)} records.`);
}

/** One who is a member already stays as he is. */
export function withMembers(
  campaign: Campaign,
  added: readonly Omit<Member, "joined">[],
  now: number,
): Campaign {
  const known = new Set(campaign.members.map(({ id }) => id));
  const first = Math.max(now, ...campaign.members.map(({ joined }) => joined + 1));
  const fresh = added.filter(({ id }) => !known.has(id) && known.add(id));
  // Those who join together share a time, since a hidden one would be missed from a run of numbers.
  return {
    ...campaign,
    members: [...campaign.members, ...fresh.map((each) => ({ ...each, joined: first }))],
  };
}

export const withoutMembers = (campaign: Campaign, ids: readonly string[]): Campaign => ({
  ...campaign,
  members: campaign.members.filter(({ id }) => !ids.includes(id)),
});

export const withRole = (campaign: Campaign, id: string, role: Role): Campaign => ({
  ...campaign,
  members: campaign.members.map((member) => (member.id === id ? { ...member, role } : member)),
});
