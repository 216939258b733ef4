import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** What a live table adds to every screen. It is set only on a device that has a table or a seat. */
export const live = signal<{ Banner: ComponentType; Status: ComponentType<{ id: string }> } | undefined>(
  undefined,
);
