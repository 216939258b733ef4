import * as z from "zod/mini";
import { listField, nameField, notesField, wholeField } from "../fields";

export const MAX_PARTY = 20;
export const MAX_MEMBERS = 2000;
export const MAX_EVENINGS = 1000;
export const MAX_LEDGER = 5000;
export const MAX_SUM = 999_999_999_999;
export const MAX_CLOCK = 99_999_999;

/** Only the party takes part in acts for everyone. */
export const ROLES = ["party", "other", "fight", "note"] as const;
export type Role = (typeof ROLES)[number];

const idField = z.string().check(z.minLength(1), z.maxLength(100));
/** Real time, in milliseconds. */
const timeField = wholeField(0, 1e14);
/** Game hours since the campaign began. */
const clockField = wholeField(0, MAX_CLOCK);
const sumField = wholeField(-MAX_SUM, MAX_SUM);

// Nothing here holds a member's name or a count of members, since any of them may be hidden later.
const memberSchema = z.strictObject({
  id: idField,
  kind: idField,
  role: z.enum(ROLES),
  /** Members are listed by this, so a hidden one leaves no gap. */
  joined: timeField,
  /** The hour that a hidden member has been given. Time can pass without him, while the lock is shut. */
  reached: z.optional(clockField),
});

const entrySchema = z.strictObject({
  /** When it was booked. It also names the entry. */
  at: timeField,
  clock: clockField,
  reason: nameField,
  /** What the fund gained, apart from the shares. For a split, the remainder. */
  amount: sumField,
  /** The members whom it concerns, and what the fund gained from each. */
  shares: listField(z.strictObject({ id: idField, amount: sumField }), 2 * MAX_PARTY),
  /** For a split, what each member got. */
  each: z.optional(sumField),
});

const eveningSchema = z.strictObject({
  /** When it began. It also names the evening. */
  at: timeField,
  clock: clockField,
  title: nameField,
  text: notesField,
});

const members = listField(memberSchema, MAX_MEMBERS);

export const campaignSchema = z.strictObject({
  name: nameField,
  notes: notesField,
  /** A game's id, or empty until one is chosen. */
  game: nameField,
  calendar: z.enum(["imperial", "days"]),
  clock: clockField,
  /** The calendar's hour when the clock stood at 0. Setting the date moves this, and no time passes. */
  epoch: wholeField(-MAX_CLOCK, MAX_CLOCK),
  members,
  fundName: nameField,
  ledger: listField(entrySchema, MAX_LEDGER),
  evenings: listField(eveningSchema, MAX_EVENINGS),
});

/** What a visible campaign keeps behind the lock. */
export const secretsSchema = z.strictObject({
  name: nameField,
  /** The campaign's id. */
  campaign: nameField,
  members,
  /** Hidden members' shares of the campaign's entries. An entry that is `alone` has no visible part. */
  ledger: listField(z.extend(entrySchema, { alone: z.boolean() }), MAX_LEDGER),
});

export type Campaign = z.infer<typeof campaignSchema>;
export type Secrets = z.infer<typeof secretsSchema>;
export type Member = z.infer<typeof memberSchema>;
export type LedgerEntry = z.infer<typeof entrySchema>;
export type Evening = z.infer<typeof eveningSchema>;

export const newCampaign = (): Campaign => ({
  name: "",
  notes: "",
  game: "",
  calendar: "days",
  clock: 0,
  epoch: 0,
  members: [],
  fundName: "",
  ledger: [],
  evenings: [],
});

export const newSecrets = (campaign = ""): Secrets => ({ name: "", campaign, members: [], ledger: [] });
