/** Who is looking at a record, or asking to act on it. */
export type Seat =
  /** The owner holds the phone that keeps the record. */
  | { role: "owner" }
  /** A reader is handed a card, a paper or a code. The owner ticks what it says, from all that this seat may know. */
  | { role: "reader" }
  /** A player acts for these sides or figures from another phone. A player with none is a watcher. `first` is the one that she has chosen to act with. */
  | { role: "player"; plays: readonly string[]; first?: string };

export const OWNER: Seat = { role: "owner" };
export const READER: Seat = { role: "reader" };
export const WATCHER: Seat = { role: "player", plays: [] };

export const isOwner = (seat: Seat) => seat.role === "owner";

/** The `may` of an action that is the owner's alone. */
export const ownerOnly = (_value: unknown, seat: Seat) => isOwner(seat);

export const isFirst = (seat: Seat, part: number) => seat.role === "player" && seat.first === String(part);

/** Whether a seat acts for a side or figure. The owner acts for anyone. */
export const plays = (seat: Seat, part: string | number) =>
  isOwner(seat) || (seat.role === "player" && seat.plays.includes(String(part)));
