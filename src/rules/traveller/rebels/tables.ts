import type { Characteristic } from "../characteristics";

export const MIN_AGE = 12;
export const QUARTER_MONTHS = 3;
export const MONTHLY_PAY = 100;
export const BRIBE_UNIT = 1000;
/** The rank from which a rebel serves only in Operations. */
export const COMMAND_RANK = 6;
export const STAND_IN_SKILL_THROW = 6;
export const ASSASSIN_MARGIN = 3;
export const GUARD_THROW = 5;
export const STRIKE_THROW = 6;
export const SPECIALIST_LEVEL = 2;
export const ATTACHE_UP_TO = 4;
export const UNDERGROUND_DICE = 3;
/** Any skill of this level adds the bonus to a survival throw. */
export const SURVIVOR = { level: 2, bonus: 1 };
/** The highest 2d total for each kind of opposition. Above them all is an assassin. */
export const OPPOSITION = { none: 3, bribe: 5, compromised: 9, flight: 10 };

export const RANKS = [
  "Recruit",
  "Recruit First Class",
  "Section Leader",
  "Group Leader",
  "Force Leader",
  "Commander",
  "Group Commander",
  "Force Commander",
  "Operation Commander",
  "Commander-in-Chief",
];

export const ASSIGNMENT_NAMES = [
  "Rest",
  "Research",
  "Training",
  "Intelligence Gathering",
  "Internal Security",
  "Military Support",
  "Espionage",
  "Sabotage",
  "Assassination",
] as const;
export type Assignment = (typeof ASSIGNMENT_NAMES)[number];

/** The 2d throws to make. A null `promotion` is none; a null `skill`, or entry in `skills`, is lost from the source. */
type Row = {
  detection: number;
  survival: number;
  promotion: number | null;
  skill: number | null;
  skills: (string | null)[];
};
const row = (
  detection: number,
  survival: number,
  promotion: number | null,
  skill: number | null,
  skills: string,
): Row => ({
  detection,
  survival,
  promotion,
  skill,
  skills: skills.split(",").map((name) => (name === "?" ? null : name)),
});

export const ASSIGNMENTS: Record<Assignment, Row> = {
  Rest: row(4, 4, null, 8, "+1 Strength,+1 Dexterity,+1 Endurance,+1 Intelligence,Gambling,Carousing"),
  Research: row(4, 4, 9, 7, "Electronics,Weaponry,Mechanical,Computer,Forgery,Weaponry"),
  Training: row(4, 5, 8, 5, "Gun Combat,Blade,Survival,Bribery,Gun Combat,Streetwise"),
  "Intelligence Gathering": row(
    5,
    5,
    10,
    6,
    "Data Analysis,Data Analysis,Bribery,Computer,Electronics,Communications",
  ),
  "Internal Security": row(5, 5, 8, 5, "Gun Combat,Gun Combat,Administration,Mechanical,Forgery,Electronics"),
  "Military Support": row(
    5,
    5,
    7,
    null,
    "Data Analysis,Forgery,Leadership,Interrogation,Interrogation,Instruction",
  ),
  Espionage: row(6, 6, 6, null, "Communications,Martial Arts,Gun Combat,Gun Combat,?,?"),
  Sabotage: row(6, 7, 5, null, "Vehicle,Mechanical,Gun Combat,Demolitions,Demolitions,Combat Engineering"),
  Assassination: row(8, 8, 5, null, "Blade,Vehicle,Gun Combat,Poisons,Martial Arts,Streetwise"),
};

export const BRANCH_NAMES = ["Operations", "Field Command", "Support"] as const;
export type Branch = (typeof BRANCH_NAMES)[number];

/** `assignments` runs from a 2d throw of 2 to one of 12. */
export const BRANCHES: Record<
  Branch,
  { needs: Characteristic; atLeast: number; assignments: (Assignment | "Special")[] }
> = {
  Operations: {
    needs: "intelligence",
    atLeast: 12,
    assignments: [
      "Rest",
      "Internal Security",
      "Research",
      "Training",
      "Espionage",
      "Intelligence Gathering",
      "Intelligence Gathering",
      "Military Support",
      "Military Support",
      "Special",
      "Special",
    ],
  },
  "Field Command": {
    needs: "endurance",
    atLeast: 9,
    assignments: [
      "Rest",
      "Sabotage",
      "Internal Security",
      "Training",
      "Training",
      "Espionage",
      "Espionage",
      "Espionage",
      "Sabotage",
      "Assassination",
      "Special",
    ],
  },
  Support: {
    needs: "intelligence",
    atLeast: 8,
    assignments: [
      "Rest",
      "Internal Security",
      "Internal Security",
      "Intelligence Gathering",
      "Intelligence Gathering",
      "Rest",
      "Internal Security",
      "Research",
      "Sabotage",
      "Espionage",
      "Special",
    ],
  },
};

export const SPECIALIST_SKILLS = [
  "Medical",
  "Communications",
  "Martial Arts",
  "Interrogation",
  "Weaponry",
  "Carousing",
];

export const REBEL_RULINGS: string[] = [
  "Characteristics are thrown afresh until some branch will have him, and he joins at rank 1.",
  "A branch teaches the skills of its assignments. A skill that is chosen is never a characteristic.",
  "Failing to survive kills him. The referee may take that back, and the quarter then goes on.",
  `Pay is Cr${MONTHLY_PAY} a rank each month, at the rank he ends the quarter with.`,
  `Four skill throws are illegible in the source, so ${STAND_IN_SKILL_THROW}+ stands in. Two Espionage skills are too, and are thrown again. The history marks both.`,
  "Carousing is the sixth result of Rest.",
  "A compromised rebel whom no other branch will take goes underground. He cannot choose to rejoin a branch he was forced out of.",
  "A rebel driven underground finishes the quarter first, and is paid for it.",
  "A special assignment replaces the throws for detection, survival, promotion and skill.",
  `Specialist training lifts a skill to level ${SPECIALIST_LEVEL}, and adds nothing to one already there.`,
  "Service ages him, but does not move the sheet's clock.",
];

/** The date of a history entry: "Year 2, month 4" for one that began 15 months in. */
export const dateOf = (month: number) => `Year ${Math.floor(month / 12) + 1}, month ${(month % 12) + 1}`;
