/** Something that a campaign's journal should tell. Its `text` follows the record's name: "earns Cr500". */
export type Happening = { what: "fight" | "wound" | "death" | "pay" | "advance"; text: string };

/** One happening for each of these texts. */
export const happenings = (what: Happening["what"], ...texts: (string | false)[]): Happening[] =>
  texts.flatMap((text) => (text ? { what, text } : []));

/** A fight's beginning and end. No fighter is named or counted, since any may be out of sight, now or later. */
export const fightHappenings = (
  before: { ended: boolean },
  after: { ended: boolean },
  begins: boolean,
  victor?: string,
) =>
  after.ended && !before.ended
    ? happenings("fight", victor ? `ends in victory for ${victor}` : "ends")
    : happenings("fight", begins && "begins", before.ended && !after.ended && "goes on");
