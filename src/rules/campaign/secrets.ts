import type { Campaign, LedgerEntry, Secrets } from "./schema";

type Kept = Pick<Secrets, "members" | "ledger">;

/** The ids of everyone whom these secrets hold, past members with shares too. */
export const idsIn = (secrets: readonly Pick<Campaign, "members" | "ledger">[]) =>
  new Set(
    secrets
      .flatMap(({ members, ledger }) => [...members, ...ledger.flatMap(({ shares }) => shares)])
      .map(({ id }) => id),
  );

/** The campaign as its referee sees it while unlocked. Two tabs or an import can leave it several sets of secrets. */
export function joined(campaign: Campaign, secrets: readonly Kept[]): Campaign {
  if (!secrets.some(({ members, ledger }) => members.length || ledger.length)) return campaign;
  const members = new Map(campaign.members.map((member) => [member.id, member]));
  const ledger = new Map(campaign.ledger.map((entry) => [entry.at, entry]));
  for (const kept of secrets) {
    for (const member of kept.members) members.set(member.id, member);
    for (const { alone, ...entry } of kept.ledger) {
      const open = ledger.get(entry.at);
      // Shares of an entry that has since been undone go with it.
      if (!open && alone) ledger.set(entry.at, entry);
      if (!open || entry.shares.some(({ id }) => open.shares.some((share) => share.id === id))) continue;
      const shares = [...open.shares, ...entry.shares];
      ledger.set(entry.at, { ...open, amount: open.amount + entry.amount, shares });
    }
  }
  return {
    ...campaign,
    members: [...members.values()].sort((one, other) => one.joined - other.joined),
    ledger: [...ledger.values()].sort((one, other) => one.at - other.at),
  };
}

function partedEntry(entry: LedgerEntry, hidden: ReadonlySet<string>) {
  const shares = entry.shares.filter(({ id }) => !hidden.has(id));
  if (shares.length === entry.shares.length) return { open: entry };
  if (!shares.length) return { kept: { ...entry, alone: true } };
  // A remainder that could have gone round the visible members once more would give a hidden one away.
  const amount = entry.each === undefined ? entry.amount : Math.min(entry.amount, shares.length - 1);
  const rest = entry.shares.filter(({ id }) => hidden.has(id));
  return {
    open: { ...entry, amount, shares },
    kept: { ...entry, amount: entry.amount - amount, shares: rest, alone: false },
  };
}

/** Takes a whole campaign apart. The visible part is one that never had the hidden members. */
export function parted(whole: Campaign, hidden: ReadonlySet<string>): { campaign: Campaign; kept: Kept } {
  if (!hidden.size && !whole.members.some(({ reached }) => reached !== undefined))
    return { campaign: whole, kept: { members: [], ledger: [] } };
  const entries = whole.ledger.map((entry) => partedEntry(entry, hidden));
  return {
    campaign: {
      ...whole,
      members: whole.members.filter(({ id }) => !hidden.has(id)).map(({ reached: _, ...member }) => member),
      ledger: entries.flatMap(({ open }) => open ?? []),
    },
    kept: {
      members: whole.members
        .filter(({ id }) => hidden.has(id))
        .map((member) => ({ ...member, reached: member.reached ?? whole.clock })),
      ledger: entries.flatMap(({ kept }) => kept ?? []),
    },
  };
}
