// What an import needs to know of a campaign and its secrets, to compare, merge and relink their copies.

import { gainOf } from "../../../rules/campaign/fund";
import type { Campaign, Secrets } from "../../../rules/campaign/schema";
import { unsigned } from "../../../rules/text";
import { formatCredits } from "../../../rules/units";
import type { IdFor, ListKey } from "../../../store";

type Lists = Pick<Campaign, "members" | "ledger">;

const byTime = <T extends { at: number }>(list: T[]) => list.toSorted((one, other) => one.at - other.at);

/** One who joined both copies is two items, so that it is no clash. `inOrder` keeps the earlier. */
const listKey: ListKey = ({ id, at, joined }) => (joined === undefined ? (id ?? at) : `${id} ${joined}`);

function inOrder<T extends Lists>(value: T): T {
  const seen = new Set<string>();
  const members = value.members
    .toSorted((one, other) => one.joined - other.joined)
    .filter(({ id }) => !seen.has(id) && seen.add(id));
  return { ...value, members, ledger: byTime(value.ledger) };
}

function relinkedLists<T extends Lists>(value: T, idFor: IdFor): T {
  const relink = <Item extends { id: string }>(item: Item) => ({ ...item, id: idFor(item.id) });
  const ledger = value.ledger.map((entry) => ({ ...entry, shares: entry.shares.map(relink) }));
  return inOrder({ ...value, members: value.members.map(relink), ledger });
}

const secretsFields = ({ members, ledger }: Secrets) => [
  { label: "Hidden members", text: members.map(({ role }) => role).join(", ") },
  { label: "Hours given to them", text: members.map(({ reached = 0 }) => unsigned(reached)).join(", ") },
  ...ledger.map((entry) => ({ label: `Ledger: ${entry.reason}`, text: formatCredits(gainOf(entry)) })),
];

const shared = { listKey, members: ({ members }: Lists) => members.map(({ id }) => id) };

export const campaignCopies = {
  ...shared,
  afterMerge: (campaign: Campaign) => ({ ...inOrder(campaign), evenings: byTime(campaign.evenings) }),
  relinked: relinkedLists<Campaign>,
};

export const secretsCopies = {
  ...shared,
  fields: ({ record }: { record?: Secrets }) => (record ? secretsFields(record) : []),
  afterMerge: inOrder<Secrets>,
  relinked: (secrets: Secrets, idFor: IdFor) => ({
    ...relinkedLists(secrets, idFor),
    campaign: idFor(secrets.campaign),
  }),
};
