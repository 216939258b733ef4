import type { Parsed } from "../rules/text";

/** One line of a preview. A row with `correct` is a text box, and gives the value as the typed text would have it. */
export type Row<T> = {
  label: string;
  text: string;
  mark?: "not found" | "default" | "in the notes";
  correct?(value: T, typed: string): Parsed<T>;
};

/** One character in a text, or why he cannot be read. `source` is his own part of the text, which stays in the box until he is made. */
export type Found<T> = { name: string; source?: string } & (
  | { value: T; rowsOf(value: T): Row<T>[]; warnings: string[] }
  | { problem: string }
);

/** How a game reads characters from text. */
export type Reader<T> = {
  /** The kind of record that it makes. */
  kind: string;
  sample: string;
  /** How surely the text is this game's, from 0 to 1. */
  claim: (text: string) => number;
  read: (text: string) => Parsed<Found<T>[]>;
};
