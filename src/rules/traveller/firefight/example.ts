import { scripted } from "../../procedure";
import type { WeaponId } from "../combat/weaponTable";
import { newPsion, type Psion } from "../schema";
import { issued } from "../squads/kit";
import { withFighter } from "./fighters";
import { begin } from "./opening";
import { type Firefight, newFirefight } from "./schema";

const person = (
  name: string,
  career: string,
  [strength = 7, dexterity = 7, endurance = 7, intelligence = 7]: number[],
  skills: Record<string, number>,
  gear: Psion["gear"],
): Psion => ({
  ...newPsion(),
  name,
  career,
  age: 26,
  characteristics: { strength, dexterity, endurance, intelligence, education: 7, social: 7 },
  skills: Object.entries(skills).map(([name, level]) => ({ name, level })),
  gear,
});

const CLOTH = { name: "Cloth", kg: 0 };

const marine = (name: string, scores: number[], id: WeaponId, skills: Record<string, number>) =>
  person(name, "Marines", scores, { ...skills, Cutlass: 1 }, [
    issued({ id }),
    issued({ id: "cutlass" }),
    CLOTH,
  ]);

const pirate = (scores: number[], at: number): Psion => ({
  ...person(`Pirate ${at + 1}`, "Zentag pirate", scores, { Cutlass: 1 }, [
    issued({ id: "cutlass", alloy: true }),
  ]),
  belt: { mode: "shield", charge: 0, quiet: false },
});

/** The boarding action of "The Zentag Connection", with a laser pike and a psion to even the odds. */
export function exampleFirefight(): Firefight {
  const defenders = [
    marine("Lieutenant", [10, 9, 9, 9], "laser-pike", { "Laser Carbine": 2, Pike: 1, Leader: 1 }),
    marine("Trooper 1", [10, 10, 8], "auto-rifle", { "Auto Rifle": 2 }),
    marine("Trooper 2", [11, 8, 9], "auto-rifle", { "Auto Rifle": 1 }),
    {
      ...person("Purser", "Merchants", [6, 9, 8, 11], { Revolver: 1 }, [issued({ id: "revolver" }), CLOTH]),
      rating: 11,
      talents: { "mind-blast": 6, telepathy: 5 },
    },
  ];
  const boarders = [
    [9, 8, 8],
    [8, 7, 9],
    [11, 6, 7],
    [7, 9, 6],
  ].map(pirate);
  let fight: Firefight = {
    ...newFirefight(),
    name: "Boarders on deck five",
    notes:
      "Zentag pirates have cut their way to the last corridor before the bridge. Their belts turn bullets aside, but a laser can overload one, and none stops the purser’s mind-blast.",
    sides: [
      { id: 1, name: "Defenders", military: true },
      { id: 2, name: "Pirates" },
    ],
  };
  for (const sheet of defenders) fight = withFighter(fight, 1, sheet, { player: false });
  for (const sheet of boarders) fight = withFighter(fight, 2, sheet, { player: false });
  return scripted(begin(fight, { surprise: null, range: "medium", terrain: "indoors" }), []).after;
}
