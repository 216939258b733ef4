import { expect, test } from "vitest";
import { psionFacts } from "../../../src/games/traveller/facts";
import { READER, WATCHER } from "../../../src/rules/seat";
import { newPsion } from "../../../src/rules/traveller/schema";
import { psionView } from "../../../src/rules/traveller/view";

const psion = {
  ...newPsion(),
  name: "Mara",
  career: "Navy",
  rank: "Ensign",
  skills: [{ name: "Pilot", level: 2 }],
  gear: [{ name: "Rope", kg: 1 }],
  credits: 1500,
  wounds: { strength: 2, dexterity: 0, endurance: 0 },
  rating: 9,
  talents: { telepathy: 4 },
  notes: "Owes the baron",
};
const said = (seat) => psionFacts(psionView(psion, seat)).map(({ label, text }) => `${label}: ${text}`);

test("a reader's facts give her whole sheet in words, and a watcher's only what shows", () => {
  const shows = ["Name: Mara", "Gear: Rope", "Condition: Wounded"];
  expect(said(WATCHER)).toEqual(shows);
  expect(said(READER)).toEqual([
    ...shows,
    "Age: 18",
    "Career: Navy, Ensign",
    "UPP: 777777",
    "Str, Dex, End: 5, 7, 7",
    "Skills: Pilot-2",
    "Credits: Cr1,500",
    "Psionic rating: 9",
    "Psionic points: 9 of 9",
    "Talents: Telepathy-4",
    "Notes: Owes the baron",
  ]);
});
