import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentType } from "preact";

type Live = {
  Banner: ComponentType;
  Status: ComponentType<{ id: string }>;
  /** Someone is at a table that this tab runs. */
  seated: ReadonlySignal<boolean>;
};

/** What a live table adds to every screen. It is set only on a device that has a table or a seat. */
export const live = signal<Live | undefined>(undefined);
