/** Something that a campaign's journal should tell. Its `text` follows the record's name: "earns Cr500". */
export type Happening = { what: "fight" | "wound" | "death" | "pay" | "advance"; text: string };

/** One happening for each of these texts. */
export const happenings = (what: Happening["what"], ...texts: (string | false)[]): Happening[] =>
  texts.flatMap((text) => (text ? { what, text } : []));
