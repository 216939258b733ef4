import type { ReadonlySignal } from "@preact/signals";
import * as z from "zod/mini";

/** The two ends of one seat's link. */
export type End = "owner" | "seat";

/** `waiting`: this end is ready, and the other is not there. */
export type LinkState = "joined" | "waiting" | "cut off";

export const viaSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("relay"), url: z.string().check(z.regex(/^wss?:\/\/\S{1,300}$/)) }),
  z.strictObject({ type: z.literal("peer") }),
  z.strictObject({ type: z.literal("codes") }),
]);

export type Via = z.infer<typeof viaSchema>;

/**
 * Carries letters between two phones, and can read none. Each letter says all that its sender has to say, so a link
 * owes only the latest, which it sends again whenever the other end comes back. It may drop, repeat or reorder any.
 */
export type Link = {
  state: ReadonlySignal<LinkState>;
  /** Why it is cut off, and what to try. */
  problem: ReadonlySignal<string | undefined>;
  send: (letter: Uint8Array) => void;
  close: () => void;
};

export type LinkPlace = { room: string; end: End; onLetter: (letter: Uint8Array) => void };
