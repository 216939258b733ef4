export const EDITIONS = ["classic", "legacy"] as const;
export type Edition = (typeof EDITIONS)[number];

/** The edition and switches that a warrior, or a whole fight, plays by. */
export type HouseRules = {
  edition: Edition;
  /** Some classic printings charge 4 DX for chainmail. */
  heavyMail: boolean;
  /** Whether bronze counts as mail against a stone tip. */
  bronzeBreaksStone: boolean;
  /** The DX that a shot loses at a target kneeling behind a body. The base figure is unconfirmed. */
  kneelingCover: number;
};

export const STANDARD_RULES: HouseRules = {
  edition: "classic",
  heavyMail: false,
  bronzeBreaksStone: true,
  kneelingCover: 2,
};

/** A table row holds the classic figures, and under `legacy` those that differ. */
export type Row<T> = T & { legacy?: Partial<T> };

export const inEdition = <T>(row: Row<T>, { edition }: HouseRules): T =>
  edition === "legacy" ? { ...row, ...row.legacy } : row;

export const idsOf = <Id extends string>(table: Record<Id, unknown>) => Object.keys(table) as Id[];

/** Custom gear may have been left without a name. */
export const named = <T extends { name: string }>(gear: T, fallback: string): T => ({
  ...gear,
  name: gear.name.trim() || fallback,
});
