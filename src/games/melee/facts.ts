import type { Numbers, WarriorView } from "../../rules/melee/view";
import { unsigned } from "../../rules/text";
import { fact, OPEN } from "../../sheet/facts";

export const stText = ({ stLeft, st }: Numbers) => `${unsigned(stLeft)} of ${st}`;

const numberFacts = (numbers: Numbers) => [
  fact("st", "ST", stText(numbers)),
  fact("dx", "DX", String(numbers.dx)),
  fact("adjDX", "adjDX", unsigned(numbers.adjDX)),
  fact("ma", "MA", String(numbers.ma)),
  fact("stops", "Hits stopped", String(numbers.stops)),
  fact("experience", "Experience", unsigned(numbers.experience)),
];

export const warriorFacts = ({ name, people, gear, crew, condition, numbers, notes = "" }: WarriorView) =>
  [
    fact("name", "Name", name, OPEN),
    fact("people", "People", people, OPEN),
    fact("gear", "Gear", gear, OPEN),
    fact("crew", "Crew", crew.join(", "), OPEN),
    fact("condition", "Condition", condition, OPEN),
    ...(numbers ? numberFacts(numbers) : []),
    fact("notes", "Notes", notes),
  ].flat();
