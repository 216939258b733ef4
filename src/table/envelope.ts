import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, hexToBytes, managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";
import { gunzip, gzip, TooLargeError } from "../transfer/gzip";
import type { End } from "./link";

/** Raised whenever a letter changes its shape. It is an envelope's one byte in the clear. */
export const PROTOCOL = 1;
export const MAX_SEALED = 200_000;
export const MAX_OPENED = 2_000_000;
/** A shorter letter goes as it is: gzip would cost both phones more time than it saves on most networks. */
const GZIP_FROM = 12_000;
/** Gzip's first byte, which starts no JSON. */
const GZIPPED = 0x1f;

/** A letter that cannot be used. Its message is for the player. */
export class LetterError extends Error {}

export const OTHER_VERSION = "The other phone has a different version of Muster. Update Muster on both.";
const TOO_LARGE = "A message was too large for the table, and was left out.";
const DAMAGED = "A damaged message arrived, and was ignored.";

/** The sender's end is bound in, so that a letter sent back to him does not open. */
const cipherOf = (key: string, from: End) =>
  managedNonce(xchacha20poly1305)(hexToBytes(key), utf8ToBytes(from));

/** Only a letter that is gzipped is a promise. */
export function seal(key: string, from: End, content: unknown, compact = false) {
  const json = JSON.stringify(content);
  function encrypt(packed: Uint8Array) {
    const sealed = concatBytes(Uint8Array.of(PROTOCOL), cipherOf(key, from).encrypt(packed));
    if (sealed.length > MAX_SEALED || json.length > MAX_OPENED) throw new LetterError(TOO_LARGE);
    return sealed;
  }
  return compact || json.length >= GZIP_FROM ? gzip(json).then(encrypt) : encrypt(utf8ToBytes(json));
}

export async function unseal(key: string, from: End, sealed: Uint8Array): Promise<unknown> {
  if (sealed.length > MAX_SEALED) throw new LetterError(TOO_LARGE);
  const budget = { left: MAX_OPENED };
  try {
    const packed = cipherOf(key, from).decrypt(sealed.subarray(1));
    if (sealed[0] === PROTOCOL)
      return JSON.parse(
        packed[0] === GZIPPED ? await gunzip(packed, budget) : new TextDecoder().decode(packed),
      );
  } catch (error) {
    throw new LetterError(error instanceof TooLargeError || budget.left < 0 ? TOO_LARGE : DAMAGED);
  }
  throw new LetterError(OTHER_VERSION);
}
