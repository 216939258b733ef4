// What an import needs to know of a campaign and its secrets, to compare, merge and relink their copies.
import { formatDate } from "../../../rules/campaign/calendar";
import { formatSum, gainOf } from "../../../rules/campaign/fund";
import { type Campaign, type Evening, ROLES, type Secrets } from "../../../rules/campaign/schema";
import { plural, unsigned } from "../../../rules/text";
import type { IdFor, ListKey } from "../../../store";

type Lists = Pick<Campaign, "members" | "ledger">;

const ROLE_LABELS = { party: "Party", other: "Others", fight: "Fights", note: "Notes in it" };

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

const listFields = ({ members, ledger }: Lists) => [
  ...ROLES.map((role) => ({
    label: ROLE_LABELS[role],
    text: plural(members.filter((each) => each.role === role).length, "record"),
  })),
  ...ledger.map((entry) => ({ label: `Ledger: ${entry.reason}`, text: formatSum(gainOf(entry)) })),
];

function eveningFields({ at, title, text }: Evening) {
  const label = `Evening of ${new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" })}`;
  return [
    { label: `${label}, title`, text: title },
    { label, text: text || "no text" },
  ];
}

const campaignFields = (campaign: Campaign) => [
  { label: "Name", text: campaign.name },
  { label: "Notes", text: campaign.notes },
  { label: "Game", text: campaign.game },
  { label: "Date", text: formatDate(campaign) },
  { label: "Hours played", text: unsigned(campaign.clock) },
  { label: "Fund's name", text: campaign.fundName },
  ...listFields(campaign),
  ...campaign.evenings.flatMap(eveningFields),
];

const secretsFields = (secrets: Secrets) => [
  ...listFields(secrets),
  {
    label: "Hours given to hidden members",
    text: secrets.members.map(({ reached = 0 }) => unsigned(reached)).join(", "),
  },
];

const shared = { listKey, members: ({ members }: Lists) => members.map(({ id }) => id) };

export const campaignCopies = {
  ...shared,
  fields: ({ record }: { record?: Campaign }) => (record ? campaignFields(record) : []),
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
