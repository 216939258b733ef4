import { newPsion, type Psion } from "../../rules/traveller/schema";

export const examplePsion = (): Psion => ({
  ...newPsion(),
  name: "Ilse Varga",
  age: 26,
  characteristics: {
    strength: 6,
    dexterity: 9,
    endurance: 8,
    intelligence: 11,
    education: 10,
    social: 5,
  },
  career: "Merchants",
  rank: "4th Officer",
  terms: 2,
  skills: [
    { name: "Steward", level: 2 },
    { name: "Admin", level: 1 },
    { name: "Blade", level: 1 },
    { name: "Streetwise", level: 1 },
    { name: "Vacc Suit", level: 1 },
  ],
  credits: 12_400,
  gear: [
    { name: "Alloy blade", kg: 0.35 },
    { name: "Body pistol", kg: 0.3 },
    { name: "Communicator", kg: 0.3 },
    { name: "Cloth armor", kg: 2 },
  ],
  belt: { mode: "off", charge: 0, quiet: false },
  rating: 11,
  talents: { "mind-blast": 6, telekinesis: 3, telepathy: 5, teleportation: 5 },
  notes: "A ward of the Institute from the age of nine. Ships out as a purser, and tells no one.",
});
