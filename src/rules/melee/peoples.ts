import type { ArmorId, ShieldId } from "./armor";
import { idsOf } from "./editions";
import type { WeaponId } from "./weapons";

export type People = {
  name: string;
  era: string;
  /** Left out, any gear is theirs. */
  kit?: { armor: ArmorId[]; shields: ShieldId[]; weapons: WeaponId[] };
  /** Worth +1 DX in their hands. */
  skilledWith?: WeaponId;
  /** A two-handed weapon that they hold in one. */
  oneHanded?: WeaponId;
  phalanx?: boolean;
  /** A beast has these in place of a man's points to share. */
  scores?: { st: number; dx: number };
};

const EGYPTIAN: WeaponId[] = ["assegai", "copper-bow", "stone-axe"];
const ASSYRIAN: WeaponId[] = ["assyrian-pike", "shortsword", "longbow"];

const PEOPLES = {
  neolithic: {
    name: "Neolithic",
    era: "prehistory",
    kit: {
      armor: ["none", "furs"],
      shields: ["none", "hide-shield"],
      weapons: ["stone-spear", "flint-bow", "club", "sling", "boomerang", "blowpipe"],
    },
  },
  "egypt-old": {
    name: "Old Kingdom Egyptian",
    era: "3200–2350 BC",
    kit: { armor: ["none"], shields: ["hippo-shield"], weapons: EGYPTIAN },
  },
  "egypt-new": {
    name: "New Kingdom Egyptian",
    era: "1580 to the 4th century BC",
    kit: { armor: ["none", "leather"], shields: ["hippo-shield"], weapons: EGYPTIAN },
  },
  nubian: {
    name: "Nubian",
    era: "1580 to the 4th century BC",
    kit: { armor: ["none", "leather"], shields: ["hippo-shield"], weapons: [...EGYPTIAN, "club"] },
    skilledWith: "club",
  },
  "assyrian-early": {
    name: "Early Assyrian",
    era: "1380 to the 8th century BC",
    kit: { armor: ["assyrian-breastplate"], shields: ["large-shield"], weapons: ASSYRIAN },
  },
  "assyrian-late": {
    name: "Late Assyrian",
    era: "8th century to 612 BC",
    kit: { armor: ["iron-leather"], shields: ["none", "large-shield"], weapons: ASSYRIAN },
  },
  "assyrian-light": {
    name: "Light Assyrian",
    era: "1380–612 BC",
    kit: { armor: ["none"], shields: ["wicker-shield"], weapons: ASSYRIAN },
  },
  persian: {
    name: "Persian",
    era: "from the 6th century BC; mail from the 3rd",
    kit: {
      armor: ["none", "chainmail"],
      shields: ["none"],
      weapons: ["persian-lance", "shortsword", "persian-bow"],
    },
  },
  achaean: {
    name: "Achaean",
    era: "about 2000 BC",
    kit: {
      armor: ["none"],
      shields: ["none"],
      weapons: ["stone-axe", "sling", "flint-bow", "javelin", "stone-dagger", "stone-spear"],
    },
  },
  hoplite: {
    name: "Hoplite",
    era: "from the 7th century BC",
    kit: { armor: ["bronze"], shields: ["large-shield"], weapons: ["hoplite-pike", "shortsword", "dagger"] },
    phalanx: true,
  },
  peltast: {
    name: "Peltast",
    era: "classical Greece; bow and sling after the 4th century BC",
    kit: { armor: ["none"], shields: ["small-shield"], weapons: ["javelin", "spear", "horse-bow", "sling"] },
    oneHanded: "spear",
  },
  macedonian: {
    name: "Macedonian",
    era: "4th century BC",
    kit: {
      armor: ["bronze"],
      shields: ["none", "small-shield"],
      weapons: ["macedonian-pike", "shortsword", "dagger"],
    },
    phalanx: true,
  },
  scythian: {
    name: "Scythian",
    era: "4th century BC",
    kit: { armor: ["none"], shields: ["none"], weapons: ["longbow"] },
    skilledWith: "longbow",
  },
  elephant: {
    name: "War elephant",
    era: "IQ 6, four hexes, with a driver and four soldiers",
    kit: { armor: ["elephant-hide"], shields: ["none"], weapons: ["trunk", "tusks", "trample"] },
    scores: { st: 35, dx: 10 },
  },
  custom: { name: "Custom", era: "any time, any gear" },
} satisfies Record<string, People>;

export type PeopleId = keyof typeof PEOPLES;
export const PEOPLE_IDS = idsOf(PEOPLES);

export const peopleOf = (id: PeopleId): People => PEOPLES[id];
