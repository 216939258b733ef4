/** A line for a record's log. A line with a `side` is shown to that side only. */
export type Line = string | { text: string; side: string };

/** A record after a rule has acted on it, and what to tell the table. All but its `log` is for everyone to read. */
export type Report<T> = {
  after: T;
  /** The working. */
  log: Line[];
  /** A few words, such as "Spear breaks". */
  verdict?: string;
  /** One line under the verdict. */
  detail?: string;
  /** The throws to show, the deciding one first. Left out, they are all that were thrown, in order. */
  dice?: readonly { dice: number; sides?: number; why: string; total: number; faces?: number[] }[];
  /** The heading that the log files it under, if not the record's present turn. */
  turn?: string;
  /** Undo does not cross it. */
  final?: boolean;
};

export const report = <T>(after: T, ...log: (Line | false | undefined)[]): Report<T> => ({
  after,
  log: log.flatMap((line) => (line ? [line] : [])),
});

/** A report with its verdict and its line of detail. */
export const headed = <T>(made: Report<T>, verdict: string, detail?: string): Report<T> => ({
  ...made,
  verdict,
  ...(detail !== undefined && { detail }),
});

/** A rule is handed only totals, so the throws that it picks to show get their faces here. */
export function withDice<T>(made: Report<T>, dice: NonNullable<Report<T>["dice"]>): Report<T> {
  if (!dice.length) return made;
  const faced = made.dice?.map((shown) =>
    shown.faces
      ? shown
      : (dice.find(({ why, total }) => why === shown.why && total === shown.total) ?? shown),
  );
  return { ...made, dice: faced ?? dice };
}

/** Thrown when the rules do not allow an act. Its message is written for the player. */
export class Refusal extends Error {}
