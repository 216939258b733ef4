import { signal } from "@preact/signals";
import type { Link, LinkPlace } from "./link";

/** A link that people carry: one phone shows its latest letter as a code, and the other reads it. */
export function codeLink({ onLetter }: LinkPlace) {
  const latest = signal<Uint8Array | undefined>(undefined);
  const link: Link = {
    state: signal("waiting"),
    problem: signal(undefined),
    send(letter) {
      latest.value = letter;
    },
    close() {},
  };
  return { ...link, latest, receive: onLetter };
}
