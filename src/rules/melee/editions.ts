export const EDITIONS = ["classic", "legacy"] as const;
export type Edition = (typeof EDITIONS)[number];

/** The edition and switches that a warrior, or a whole fight, plays by. */
export type HouseRules = {
  edition: Edition;
  /** Some classic printings charge 4 DX for chainmail. */
  heavyMail: boolean;
  /** Whether bronze counts as mail against a stone tip. */
  bronzeBreaksStone: boolean;
};

export const STANDARD_RULES: HouseRules = { edition: "classic", heavyMail: false, bronzeBreaksStone: true };

/** A table row holds the classic figures, and under `legacy` those that differ. */
export type Row<T> = T & { legacy?: Partial<T> };

export const inEdition = <T>(row: Row<T>, { edition }: HouseRules): T =>
  edition === "legacy" ? { ...row, ...row.legacy } : row;

export const idsOf = <Id extends string>(table: Record<Id, unknown>) => Object.keys(table) as Id[];
