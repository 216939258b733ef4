import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentType } from "preact";

type Live = {
  Banner: ComponentType;
  Status: ComponentType<{ id: string }>;
  /** For a game with a record on each of two phones. */
  Pair: ComponentType<{ waiting?: boolean; over?: boolean }>;
  /** Someone is at a table that this tab runs. */
  seated: ReadonlySignal<boolean>;
};

/** What a live table adds to every screen. It is set only on a device that has a table or a seat. */
export const live = signal<Live | undefined>(undefined);
