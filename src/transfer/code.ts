import { toBase64 } from "../store";
import type { Arrival } from "./plan";
import type { Portable } from "./portable";
import { lengthen, shorten } from "./shorthand";

const VERSION = 1;
export const MAX_UNPACKED = 1_000_000;
export const MAX_QR = 1000;
/** Room for the longest code, however it has been wrapped and quoted. */
const MAX_TEXT = 4 * MAX_UNPACKED;

/** A code's head gives its version and the length of the rest: the record as gzip, which ends in its own checksum. */
const HEAD = /muster(\d{1,3})x(\d{1,7})x/gi;
/** Chat apps read base64's symbols as formatting, so each is spelled as Z and its place in this string. */
const ESCAPED = "Z+/";

const DAMAGED = "is damaged or cut short. Copy all of it again, or ask for a new one.";
const TOO_LARGE = "A code holds at most 1 MB. Send this record as a file.";

/** A code is letters and digits alone, so all else is wrapping, as are a link's escapes and a mail's markup. */
const bare = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/%[\da-f]{2}|&#?\w{2,6};|<w?br ?\/?>/gi, "")
    .replace(/[^a-z\d]+/gi, "");

export async function writeCode(record: Portable) {
  const json = JSON.stringify({ ...record, log: undefined });
  if (new Blob([json]).size > MAX_UNPACKED) throw new Error(TOO_LARGE);
  const packing = new Blob([shorten(json)]).stream().pipeThrough(new CompressionStream("gzip"));
  const packed = await new Response(packing).arrayBuffer();
  const body = toBase64(new Uint8Array(packed))
    .replace(/=/g, "")
    .replace(/[Z+/]/g, (symbol) => `Z${ESCAPED.indexOf(symbol)}`);
  return `Muster${VERSION}x${body.length}x${body}`;
}

/** The code goes in the fragment, which a browser never sends to a server. */
export const linkTo = (code: string, { origin, pathname }: { origin: string; pathname: string }) =>
  `${origin}${pathname}#/receive/${code}`;

/** A backup is not a code, even if a note in it quotes one. */
export const findsCode = (text: string) =>
  !/^\s*\{\s*"/.test(text) && bare(text.slice(0, MAX_TEXT)).search(HEAD) >= 0;

async function unpack(body: string, budget: { left: number }): Promise<unknown> {
  const binary = atob(body.replace(/Z(.)/g, (_, at) => ESCAPED[at] ?? "!"));
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      budget.left -= chunk.length;
      if (budget.left < 0) throw new Error(TOO_LARGE);
      out.enqueue(chunk);
    },
  });
  // A browser unpacks all of each piece it is given, so small pieces are what lets the cap stop it.
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(out) {
      out.enqueue(Uint8Array.from(binary.slice(at, at + 1024), (letter) => letter.charCodeAt(0)));
      at += 1024;
      if (at >= binary.length) out.close();
    },
  });
  const short = await new Response(
    pieces.pipeThrough(new DecompressionStream("gzip")).pipeThrough(capped),
  ).text();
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
  if (!heads.length) throw new Error("There is no Muster code here. A code starts with “Muster1x”.");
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
