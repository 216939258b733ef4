import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export type Notice = {
  text: string;
  /** A result's few words, which stand over the text, and a picture of the throw that decided it. */
  verdict?: string;
  picture?: ComponentChildren;
  problem?: boolean;
  /** A quiet notice is for screen readers alone: the eye sees the change itself. */
  quiet?: boolean;
  action?: { label: string; run: () => void };
};

/** The one message that the result strip shows. */
export const notice = signal<Notice | undefined>(undefined);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function showProblem(error: unknown) {
  notice.value = { text: messageOf(error), problem: true };
}
