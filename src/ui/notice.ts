import { signal } from "@preact/signals";

export type Notice = {
  text: string;
  problem?: boolean;
  /** A quiet notice is for screen readers alone: the eye sees the change itself. */
  quiet?: boolean;
  action?: { label: string; run: () => void };
};

/** The one message that the bottom bar shows. */
export const notice = signal<Notice | undefined>(undefined);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function showProblem(error: unknown) {
  notice.value = { text: messageOf(error), problem: true };
}
