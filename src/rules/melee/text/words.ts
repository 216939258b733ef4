// The words that a warrior's text is both written and read with.

export const TRAIT_WORDS = {
  thrown: "throwable",
  pole: "pole",
  twoHanded: "two-handed",
  missile: "missile",
  stone: "stone",
  pike: "pike",
  dagger: "dagger",
  crossbow: "crossbow",
} as const;

export const COUNT_WORDS = {
  extraHexes: "extra hexes",
  turnsPerShot: "turns a shot",
  fasterAt: "faster at",
} as const;

export const RULE_WORDS = {
  heavyMail: "heavy mail",
  bronzeBreaksStone: "bronze spares stone",
  kneelingCover: "kneeling cover",
};
