import type { Numbers, WarriorView } from "../../rules/melee/view";
import { unsigned } from "../../rules/text";
import { fact, KEY, OPEN } from "../../sheet/facts";

export const stText = ({ stLeft, st }: Numbers) => `${unsigned(stLeft)} of ${st}`;

const numberFacts = (numbers: Numbers) => [
  fact("st", "ST", stText(numbers), KEY),
  fact("dx", "DX", String(numbers.dx)),
  fact("adjDX", "adjDX", unsigned(numbers.adjDX), KEY),
  fact("ma", "MA", String(numbers.ma), KEY),
  fact("stops", "Hits stopped", String(numbers.stops), KEY),
  fact("experience", "Experience", unsigned(numbers.experience)),
];

export const warriorFacts = ({ name, people, gear, crew, condition, numbers, notes = "" }: WarriorView) =>
  [
    fact("name", "Name", name, OPEN),
    fact("people", "People", people, OPEN),
    fact("gear", "Gear", gear, OPEN),
    fact("crew", "Crew", crew.join(", "), OPEN),
    fact("condition", "Condition", condition, { ...OPEN, ...KEY }),
    ...(numbers ? numberFacts(numbers) : []),
    fact("notes", "Notes", notes),
  ].flat();
