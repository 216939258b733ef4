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
  rating: 11,
  talents: { "mind-blast": 6, telekinesis: 3, telepathy: 5, teleportation: 5 },
  notes: "A ward of the Institute from the age of nine. Ships out as a purser, and tells no one.",
});
