import { Refusal } from "../report";
import { unsigned } from "../text";
import { type Campaign, type LedgerEntry, MAX_LEDGER } from "./schema";

export const gainOf = ({ amount, shares }: LedgerEntry) =>
  shares.reduce((sum, share) => sum + share.amount, amount);

/** The fund may be in debt. A refusal to overdraw it could tell of a hidden member's part in it. */
export const balanceOf = ({ ledger }: Campaign) => ledger.reduce((sum, entry) => sum + gainOf(entry), 0);

/** The sum that an entry divided, as far as its shares go. Undefined if it is not a split. */
export const sumSplit = ({ each, shares, amount }: LedgerEntry) =>
  each === undefined ? undefined : each * shares.length + amount;

export function booked(campaign: Campaign, entry: Omit<LedgerEntry, "clock">): Campaign {
  if (campaign.ledger.length >= MAX_LEDGER)
    throw new Refusal(`A ledger holds at most ${unsigned(MAX_LEDGER)} entries.`);
  const at = Math.max(entry.at, (campaign.ledger.at(-1)?.at ?? 0) + 1);
  return { ...campaign, ledger: [...campaign.ledger, { ...entry, at, clock: campaign.clock }] };
}
