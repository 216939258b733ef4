/** A line for a record's log. A line with a `side` is shown to that side only. */
export type Line = string | { text: string; side: string };

/** A record after a rule has acted on it, and what to tell the table. Undo does not cross a `final` report. */
export type Report<T> = { after: T; log: Line[]; final?: boolean };

export const report = <T>(after: T, ...log: (Line | false | undefined)[]): Report<T> => ({
  after,
  log: log.flatMap((line) => (line ? [line] : [])),
});

/** Thrown when the rules do not allow an act. Its message is written for the player. */
export class Refusal extends Error {}
