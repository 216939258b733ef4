import type { Role } from "../../../rules/campaign/schema";
import { newPsion, type Psion } from "../../../rules/traveller/schema";
import { examplePsion } from "../example";

type Scores = [str: number, dex: number, end: number, int: number, edu: number, soc: number];

function person(name: string, scores: Scores, skills: Record<string, number>, more: Partial<Psion>): Psion {
  const [strength, dexterity, endurance, intelligence, education, social] = scores;
  return {
    ...newPsion(),
    name,
    characteristics: { strength, dexterity, endurance, intelligence, education, social },
    skills: Object.entries(skills).map(([name, level]) => ({ name, level })),
    age: 18 + 4 * (more.terms ?? 0),
    ...more,
  };
}

const party = () => [
  person(
    "Mira Holt",
    [6, 10, 8, 9, 8, 6],
    { Pilot: 2, Navigation: 1, "Vacc Suit": 1 },
    {
      career: "Scouts",
      terms: 3,
      credits: 8200,
      gear: [
        { name: "Revolver", kg: 0.9 },
        { name: "Binoculars", kg: 1 },
      ],
      notes: "Flies the ship, and owes the bank for most of it.",
    },
  ),
  person(
    "Joss Calder",
    [9, 7, 10, 6, 5, 7],
    { Cutlass: 2, Rifle: 1, Tactics: 1 },
    {
      career: "Marines",
      terms: 2,
      credits: 950,
      wounds: { strength: 4, dexterity: 2, endurance: 0 },
      gear: [
        { name: "Cutlass", kg: 1.25 },
        { name: "Rifle", kg: 4 },
        { name: "Magazine", kg: 0.5, count: 3 },
      ],
      notes: "Was last up the ramp at the warehouse.",
    },
  ),
  examplePsion(),
  person(
    "Teo Marsk",
    [5, 8, 7, 10, 11, 4],
    { Engineering: 2, Electronics: 1, Medical: 1 },
    {
      career: "Navy",
      terms: 4,
      credits: 21_000,
      gear: [
        { name: "Tool kit", kg: 5 },
        { name: "Dressing", kg: 0.1, count: 6 },
      ],
      notes: "Has measured the hum, and wishes that he had not.",
    },
  ),
];

const others = () => [
  person(
    "Inspector Quill",
    [7, 6, 6, 12, 10, 9],
    { Admin: 3, Bribery: 1 },
    {
      career: "Navy",
      rank: "Lieutenant",
      terms: 5,
      credits: 2000,
      notes: "Took the fee, and wrote the report anyway.",
    },
  ),
  person(
    "Odile Renn",
    [4, 7, 5, 11, 9, 10],
    { Streetwise: 2, Forgery: 2 },
    {
      career: "Merchants",
      terms: 6,
      credits: 60_000,
      notes: "The buyer. She left Arden a day before the ship came in.",
    },
  ),
];

const cast = (role: Role, people: Psion[]) => people.map((value) => ({ kind: "psion", role, value }));

export const examplePeople = () => [...cast("party", party()), ...cast("other", others())];
