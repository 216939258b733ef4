import { gunzip, gzip } from "./gzip";
import type { Arrival } from "./plan";
import type { Portable } from "./portable";
import { lengthen, shorten } from "./shorthand";
import { bare, spell, unspell } from "./spelling";

/** Version 2 is packed as 1 is. Its records have more fields, which a reader of 1 would take for damage. */
const VERSION = 2;
export const MAX_UNPACKED = 1_000_000;
export const MAX_QR = 1000;
/** Room for the longest code, however it has been wrapped and quoted. */
const MAX_TEXT = 4 * MAX_UNPACKED;

/** A code's head gives its version and the length of the rest: the record as gzip, which ends in its own checksum. */
const HEAD = /muster(\d{1,3})x(\d{1,7})x/gi;

const DAMAGED = "is damaged or cut short. Copy all of it again, or ask for a new one.";
const TOO_LARGE = "A code holds at most 1 MB. Send this record as a file.";

export async function writeCode(record: Portable) {
  const json = JSON.stringify({ ...record, log: undefined });
  if (new Blob([json]).size > MAX_UNPACKED) throw new Error(TOO_LARGE);
  const body = spell(await gzip(shorten(json)));
  return `Muster${VERSION}x${body.length}x${body}`;
}

/** The code goes in the fragment, which a browser never sends to a server. */
export const linkTo = (code: string, { origin, pathname }: { origin: string; pathname: string }) =>
  `${origin}${pathname}#/receive/${code}`;

/** A backup is not a code, even if a note in it quotes one. */
export const findsCode = (text: string) =>
  !/^\s*\{\s*"/.test(text) && bare(text.slice(0, MAX_TEXT)).search(HEAD) >= 0;

async function unpack(body: string, budget: { left: number }): Promise<unknown> {
  const short = await gunzip(unspell(body), budget);
  const json = lengthen(short);
  budget.left -= json.length - short.length;
  if (budget.left < 0) throw new Error(TOO_LARGE);
  return JSON.parse(json);
}

/** Reads every code or link in a text. Planning the import validates the records. */
export async function readCode(text: string): Promise<Arrival> {
  if (text.length > MAX_TEXT) throw new Error("This text is too long to be a code.");
  const letters = bare(text);
  const heads = [...letters.matchAll(HEAD)];
  if (!heads.length) throw new Error("There is no Muster code here. A code starts with “Muster”.");
  const budget = { left: MAX_UNPACKED };
  const records: unknown[] = [];
  for (const { 0: head, 1: version, 2: length, index } of heads) {
    if (Number(version) > VERSION)
      throw new Error("This code was made by a newer Muster. Update the app to read it.");
    const start = index + head.length;
    const which = heads.length > 1 ? `Code ${records.length + 1} of ${heads.length}` : "This code";
    const record = await unpack(letters.slice(start, start + Number(length)), budget).catch(() => {
      throw new Error(budget.left < 0 ? TOO_LARGE : `${which} ${DAMAGED}`);
    });
    records.push(record);
  }
  return { records };
}
