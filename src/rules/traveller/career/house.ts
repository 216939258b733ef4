import { clamp } from "../../numbers";
import { MAX_DIGIT } from "../characteristics";
import { type CombatHouse, count, type Doubt } from "../combat/house";

/** What a doubtful cell of a skill table may hold. Sheets store places in this list, so it grows only at its end. */
const CELLS = (
  "vehicle,blade,gun,+1 Str,+1 Dex,+1 End,+1 Int,+1 Edu,+1 Soc,−1 Soc,Admin,Air/Raft,ATV,Brawling,Bribery,Computer," +
  "Electronics,Engineering,Forgery,Forward Observer,Gambling,Gunnery,Jack-o-T,Leader,Mechanical,Medical,Navigation," +
  "Pilot,Ship's Boat,Steward,Streetwise,Tactics,Vacc Suit"
).split(",");

const cell = (label: string, book: string): Doubt => ({
  ...count(label, CELLS.indexOf(book), 0, CELLS.length - 1),
  options: CELLS,
});

/** The entries of the career tables that could not be checked against Book 1. They are kept in `combatHouse`. */
export const CAREER_DOUBTFUL = {
  armySurvival: count("Army: the Edu that helps survival", 6, 1, 15),
  otherSurvival: count("Other: the Int that helps survival", 9, 1, 15),
  merchantsCommission: count("Merchants: the Int that helps a commission", 6, 1, 15),
  merchantsRanks: count("Merchants: the top rank", 5, 5, 6),
  highestScore: count("In a career, characteristics stop at", 15, 15, MAX_DIGIT),
  marinesService1: cell("Marines: service skill 1", "vehicle"),
  armyService1: cell("Army: service skill 1", "vehicle"),
  scoutsService1: cell("Scouts: service skill 1", "vehicle"),
  merchantsPersonal4: cell("Merchants: personal development 4", "+1 Str"),
  merchantsPersonal5: cell("Merchants: personal development 5", "blade"),
  merchantsPersonal6: cell("Merchants: personal development 6", "Bribery"),
  merchantsAdvanced5: cell("Merchants: advanced skill 5", "Gunnery"),
  merchantsAdvanced6: cell("Merchants: advanced skill 6", "Medical"),
  otherPersonal6: cell("Other: personal development 6", "−1 Soc"),
  navyBenefit: count("Navy: the Edu of benefit 3", 2, 1, 9),
  marinesBenefit: count("Marines: the Int of benefit 2", 2, 1, 9),
  armyBenefit: count("Army: the Edu of benefit 3", 2, 1, 9),
} satisfies Record<string, Doubt>;

export type CareerDoubt = keyof typeof CAREER_DOUBTFUL;

/** An imported sheet may hold any number, so it is brought within the entry's bounds. */
export function careerRuled(house: CombatHouse | undefined, key: CareerDoubt) {
  const { book, min, max } = CAREER_DOUBTFUL[key];
  return clamp(Math.round(house?.[key] ?? book), min, max);
}

export const ruledCell = (house: CombatHouse | undefined, key: CareerDoubt) => CELLS[careerRuled(house, key)];

/** How Muster reads what Book 1 leaves open. */
export const CAREER_RULINGS = [
  "A skill that comes with a service or a rank adds a level, at once.",
  "No throw for survival, commission, promotion or re-enlistment may be declined.",
  "One who fails to survive dies at the age at which the term began.",
  "A skill stops at level 15. The total of a character’s skills has no limit.",
  "The throw in an ageing crisis takes no DM, and no time is lost.",
  "Gambling always adds 1 on the cash table, and rank 5 or 6 always adds 1 on the benefits table.",
  "Retirement pay is noted, and not added to credits.",
];
