import { signal } from "@preact/signals";

export type ShownCard = { title: string; rows: { label: string; text: string }[] };

/** The card held up for a player. It has only what was ticked, so it can outlast the lock. */
export const shownCard = signal<ShownCard | undefined>(undefined);
