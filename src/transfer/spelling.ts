import { toBase64 } from "../store";

/** Chat apps read base64's symbols as formatting, so each is spelled as Z and its place in this string. */
const ESCAPED = "Z+/";

/** Bytes as letters and digits alone. */
export const spell = (bytes: Uint8Array) =>
  toBase64(bytes)
    .replace(/=/g, "")
    .replace(/[Z+/]/g, (symbol) => `Z${ESCAPED.indexOf(symbol)}`);

export const unspell = (body: string) =>
  Uint8Array.from(atob(body.replace(/Z(.)/g, (_, at) => ESCAPED[at] ?? "!")), (letter) =>
    letter.charCodeAt(0),
  );

/** A code is letters and digits alone, so all else is wrapping, as are a link's escapes and a mail's markup. */
export const bare = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/%[\da-f]{2}|&#?\w{2,6};|<w?br ?\/?>/gi, "")
    .replace(/[^a-z\d]+/gi, "");
