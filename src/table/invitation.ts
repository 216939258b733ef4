import * as z from "zod/mini";
import { gunzip, gzip } from "../transfer/gzip";
import { bare, spell, unspell } from "../transfer/spelling";
import { PROTOCOL } from "./envelope";
import { HEAD, MAX_TEXT } from "./finding";
import { viaSchema } from "./link";
import { GREETING } from "./peer-greeting";

const hex = (bytes: number) => z.string().check(z.regex(new RegExp(`^[\\da-f]{${2 * bytes}}$`)));

export const ROOM_BYTES = 16;
export const KEY_BYTES = 32;
export const accessShape = { room: hex(ROOM_BYTES), key: hex(KEY_BYTES), via: viaSchema };

const invitationSchema = z.strictObject({
  ...accessShape,
  /** Phone to phone, the owner's packed WebRTC offer. */
  opening: z.optional(z.string().check(z.regex(GREETING))),
});

export type Invitation = z.infer<typeof invitationSchema>;

/** Like a share code, it is letters and digits alone, and ends in gzip's checksum. */
export async function writeInvitation(invitation: Invitation) {
  const body = spell(await gzip(JSON.stringify(invitation)));
  return `Seat${PROTOCOL}x${body.length}x${body}`;
}

/** Reads an invitation, alone or in a link or a message. */
export async function readInvitation(text: string): Promise<Invitation> {
  const letters = bare(text.slice(0, MAX_TEXT));
  const head = HEAD.exec(letters);
  if (!head) throw new Error("There is no invitation here. Ask for the link or the QR code.");
  if (Number(head[1]) !== PROTOCOL)
    throw new Error("This invitation is from a different version of Muster. Update Muster on both phones.");
  const start = head.index + head[0].length;
  try {
    const json = await gunzip(unspell(letters.slice(start, start + Number(head[2]))), { left: MAX_TEXT });
    return invitationSchema.parse(JSON.parse(json));
  } catch {
    throw new Error("This invitation is damaged or cut short. Copy all of it again, or ask for a new one.");
  }
}
