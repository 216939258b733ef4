import type { Fact } from "./edit";

/** One fact in a list, or none if there is nothing to say. */
export const fact = (id: string, label: string, text: string, marks?: Partial<Fact>): Fact[] =>
  text.trim() ? [{ id, label, text: text.trim(), ...marks }] : [];

export const OPEN = { open: true };
export const KEY = { key: true };
