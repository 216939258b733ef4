import { CHARACTERISTICS, type Characteristic } from "../characteristics";
import type { CombatHouse } from "../combat/house";
import { isGun, skillNameOf } from "../combat/weapons";
import { type TableWeapon, WEAPON_TABLE } from "../combat/weaponTable";
import { type CareerDoubt, careerRuled, ruledCell } from "./house";
import type { PickKind, ServiceId } from "./schema";

export const SKILL_TABLES = ["personal", "service", "advanced", "education"] as const;
export type SkillTable = (typeof SKILL_TABLES)[number];

const SHORT = ["Str", "Dex", "End", "Int", "Edu", "Soc"] as const;
type Short = (typeof SHORT)[number];
export const characteristicOf = (short: string) =>
  CHARACTERISTICS[SHORT.indexOf(short as Short)] as Characteristic;

/** The total needed, then each characteristic that helps, with its least value. */
export type Test = [number, ...[Short, number][]];

/** A table's cells are parted by commas. Each is a change such as "+1 Str", a kind to pick, a skill or a benefit. */
type Service = Record<SkillTable | "benefits", string> & {
  name: string;
  enlist: Test;
  survival: Test;
  commission?: Test;
  promotion?: Test;
  reenlist: Test;
  ranks: string[];
  /** What comes with each rank, and at 0 with joining. */
  gains: Record<number, string>;
  /** In thousands of credits. */
  cash: number[];
  pension?: true;
};

const BODY = "+1 Str,+1 Dex,+1 End";
const NAVAL_SCHOOL = "Medical,Navigation,Engineering,Computer,Pilot,Admin";
const SOLDIERS = {
  advanced: "vehicle,Mechanical,Electronics,Tactics,blade,gun",
  education: "Medical,Tactics,Tactics,Computer,Leader,Admin",
  pension: true,
} as const;

/** A service's tables, with the table's own rulings in the doubtful entries. */
export function serviceOf(id: ServiceId, house?: CombatHouse): Service {
  const ruled = (key: CareerDoubt) => careerRuled(house, key);
  const cell = (key: CareerDoubt) => ruledCell(house, key);
  // biome-ignore format: a line for a service's throws, and one for each table
  switch (id) {
    case "navy": return {
      name: "Navy",
      enlist: [8, ["Int", 8], ["Edu", 9]], survival: [5, ["Int", 7]], commission: [10, ["Soc", 9]], promotion: [8, ["Edu", 8]], reenlist: [6],
      ranks: ["Ensign", "Lieutenant", "Lt Commander", "Commander", "Captain", "Admiral"],
      gains: { 5: "+1 Soc", 6: "+1 Soc" },
      personal: `${BODY},+1 Int,+1 Edu,+1 Soc`,
      service: "Ship's Boat,Vacc Suit,Forward Observer,Gunnery,blade,gun",
      advanced: "Vacc Suit,Mechanical,Electronics,Engineering,Gunnery,Jack-o-T",
      education: NAVAL_SCHOOL,
      cash: [1, 5, 5, 10, 20, 50, 50],
      benefits: `low,+1 Int,+${ruled("navyBenefit")} Edu,blade,aid,high,+2 Soc`,
      pension: true,
    };
    case "marines": return {
      name: "Marines",
      enlist: [9, ["Int", 8], ["Str", 8]], survival: [6, ["End", 8]], commission: [9, ["Edu", 7]], promotion: [9, ["Soc", 8]], reenlist: [6],
      ranks: ["Lieutenant", "Captain", "Force Commander", "Lt Colonel", "Colonel", "Brigadier"],
      gains: { 0: "Cutlass", 1: "Revolver" },
      personal: `${BODY},Gambling,Brawling,blade`,
      service: `${cell("marinesService1")},Vacc Suit,blade,gun,blade,gun`,
      ...SOLDIERS,
      cash: [2, 5, 5, 10, 20, 30, 40],
      benefits: `low,+${ruled("marinesBenefit")} Int,+1 Edu,blade,aid,high,+2 Soc`,
    };
    case "army": return {
      name: "Army",
      enlist: [5, ["Dex", 6], ["End", 5]], survival: [5, ["Edu", ruled("armySurvival")]], commission: [5, ["End", 7]], promotion: [6, ["Edu", 7]], reenlist: [7],
      ranks: ["Lieutenant", "Captain", "Major", "Lt Colonel", "Colonel", "General"],
      gains: { 0: "Rifle", 1: "SMG" },
      personal: `${BODY},Gambling,+1 Edu,Brawling`,
      service: `${cell("armyService1")},Air/Raft,gun,Forward Observer,blade,gun`,
      ...SOLDIERS,
      cash: [2, 5, 10, 10, 10, 20, 30],
      benefits: `low,+1 Int,+${ruled("armyBenefit")} Edu,gun,high,middle,+1 Soc`,
    };
    case "scouts": return {
      name: "Scouts",
      enlist: [7, ["Int", 6], ["Str", 8]], survival: [7, ["End", 9]], reenlist: [3],
      ranks: [],
      gains: { 0: "Pilot" },
      personal: `${BODY},+1 Int,+1 Edu,gun`,
      service: `${cell("scoutsService1")},Vacc Suit,Mechanical,Navigation,Electronics,Jack-o-T`,
      advanced: "vehicle,Mechanical,Electronics,Jack-o-T,Gunnery,Medical",
      education: "Medical,Navigation,Engineering,Computer,Pilot,Jack-o-T",
      cash: [20, 20, 30, 30, 50, 50, 50],
      benefits: "low,+2 Int,+2 Edu,blade,gun,scout-ship",
    };
    case "merchants": return {
      name: "Merchants",
      enlist: [7, ["Str", 7], ["Int", 6]], survival: [5, ["Int", 7]], commission: [4, ["Int", ruled("merchantsCommission")]], promotion: [10, ["Int", 9]], reenlist: [4],
      ranks: ["4th Officer", "3rd Officer", "2nd Officer", "1st Officer", "Captain", "Senior Captain"].slice(0, ruled("merchantsRanks")),
      gains: { 4: "Pilot" },
      personal: `${BODY},${cell("merchantsPersonal4")},${cell("merchantsPersonal5")},${cell("merchantsPersonal6")}`,
      service: "vehicle,Vacc Suit,Jack-o-T,Steward,Electronics,gun",
      advanced: `Streetwise,Mechanical,Electronics,Navigation,${cell("merchantsAdvanced5")},${cell("merchantsAdvanced6")}`,
      education: NAVAL_SCHOOL,
      cash: [1, 5, 10, 20, 20, 40, 40],
      benefits: "low,+1 Int,+1 Edu,gun,blade,low,free-trader",
      pension: true,
    };
    case "other": return {
      name: "Other",
      enlist: [3], survival: [5, ["Int", ruled("otherSurvival")]], reenlist: [5],
      ranks: [],
      gains: {},
      personal: `${BODY},blade,Brawling,${cell("otherPersonal6")}`,
      service: "vehicle,Gambling,Brawling,Bribery,blade,gun",
      advanced: "Streetwise,Mechanical,Electronics,Gambling,Brawling,Forgery",
      education: "Medical,Forgery,Electronics,Computer,Streetwise,Jack-o-T",
      cash: [1, 5, 10, 10, 10, 50, 100],
      benefits: "low,+1 Int,+1 Edu,gun,high,nothing",
    };
  }
}

export const BENEFIT_NAMES: Record<string, string> = {
  low: "Low passage",
  middle: "Middle passage",
  high: "High passage",
  aid: "Travellers’ Aid Society",
  "scout-ship": "Scout ship",
  "free-trader": "Free trader",
};

const ARMS = (Object.keys(WEAPON_TABLE) as TableWeapon[]).filter((id) => id !== "hands" && id !== "club");

export const weaponOfSkill = (skill: string) => ARMS.find((id) => skillNameOf(id) === skill);

/** The skills from which a player picks. */
export const PICKS: Record<PickKind, string[]> = {
  blade: ARMS.filter((id) => !isGun(id)).map(skillNameOf),
  gun: ARMS.filter(isGun).map(skillNameOf),
  vehicle:
    "Grav Vehicle,Tracked Vehicle,Wheeled Vehicle,Helicopter,Propeller Aircraft,Jet Aircraft,Small Watercraft,Large Watercraft,Hovercraft,Submersible".split(
      ",",
    ),
};

export const FIRST_AGEING = 34;

/** Each characteristic that age threatens, the total that saves it, and the points at stake. */
// biome-ignore format: a row for each band of age
export const ageingAt = (age: number): [Short, number, number][] =>
  age >= 66 ? [["Str", 9, 2], ["Dex", 9, 2], ["End", 9, 2], ["Int", 9, 1]]
  : age >= 50 ? [["Str", 9, 1], ["Dex", 8, 1], ["End", 9, 1]]
  : [["Str", 8, 1], ["Dex", 7, 1], ["End", 8, 1]];
