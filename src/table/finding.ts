import { bare } from "../transfer/spelling";

export const HEAD = /seat(\d{1,3})x(\d{1,5})x/i;
export const MAX_TEXT = 20_000;

/** The letters of a text from where its invitation begins, if it has one. Receive asks without loading the table. */
export function invitationIn(text: string) {
  const letters = bare(text.slice(0, MAX_TEXT));
  const start = letters.search(HEAD);
  return start < 0 ? undefined : letters.slice(start);
}
