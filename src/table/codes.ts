import { signal } from "@preact/signals";
import { spell, unspell } from "../transfer/spelling";
import { PROTOCOL } from "./envelope";
import { invitationIn } from "./finding";
import type { End, Link } from "./link";

/** A link that carries nothing by itself: one phone shows its latest letter as a code, and the other reads it. */
export const codeLink = (): Link => ({
  state: signal("waiting"),
  problem: signal(undefined),
  send() {},
  close() {},
});

/** Enough of a room's name to find its game on a phone. */
const TAG = 8;
const TURN = /Turn([os])([\da-f]{8})(\d{1,5})x/;

export const DAMAGED_CODE = "This turn code is damaged or cut short. Scan it again, or copy all of it.";

/** A turn code follows an invitation, which is empty after the first. So whatever opens invitations finds it. */
export function writeTurn(room: string, from: End, letter: Uint8Array, invitation = `Seat${PROTOCOL}x0x`) {
  const body = spell(letter);
  return `${invitation}Turn${from[0]}${room.slice(0, TAG)}${body.length}x${body}`;
}

export const findsTurn = (text: string) => /Seat\d+x0x/.test(text) || TURN.test(text);

export function readTurn(text: string) {
  const letters = invitationIn(text);
  if (!letters) throw new Error("There is no turn code here.");
  const head = TURN.exec(letters);
  if (!head) throw new Error(DAMAGED_CODE);
  const [{ length }, from, tag = "", size] = head;
  const start = head.index + length;
  try {
    const letter = unspell(letters.slice(start, start + Number(size)));
    return {
      from: (from === "o" ? "owner" : "seat") as End,
      tag,
      letter,
      invites: !/^Seat\d+x0x/.test(letters),
    };
  } catch {
    throw new Error(DAMAGED_CODE);
  }
}
