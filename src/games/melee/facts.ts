import { armorOf, shieldOf } from "../../rules/melee/armor";
import { itemName } from "../../rules/melee/carried";
import type { HouseRules } from "../../rules/melee/editions";
import { peopleOf } from "../../rules/melee/peoples";
import type { Figure, Warrior } from "../../rules/melee/schema";
import { adjDX, hitsStopped, movement } from "../../rules/melee/stats";
import { stateOf, stLeft } from "../../rules/melee/wounds";
import { capitalise, unsigned } from "../../rules/text";
import { fact, KEY, OPEN } from "../../sheet/facts";

const phrase = (words: (string | false)[]) => capitalise(words.filter(Boolean).join(", "));

export const gearText = ({ armor, shield, shieldState, weapons }: Figure, rules: HouseRules) =>
  phrase([
    ...weapons.map((item) => !item.lost && `${item.broken ? "broken " : ""}${itemName(item)}`),
    shield !== "none" && shieldState !== "dropped" && shieldOf(shield).name,
    armor !== "none" && `wears ${armorOf(armor, rules).name}`,
  ]) || "Unarmed";

/** What an onlooker can tell. His rank, pair and mount are left out, since they speak of other figures. */
export function conditionText(figure: Figure, rules: HouseRules) {
  const state = stateOf(figure, rules);
  if (state !== "fighting") return capitalise(state);
  const { hits, reeling, posture } = figure;
  return phrase([hits ? "wounded" : "unhurt", reeling && "reeling", posture !== "standing" && posture]);
}

export const stText = (figure: Figure) => `${Math.max(0, stLeft(figure))} of ${figure.st}`;

export function warriorFacts(warrior: Warrior) {
  const { rules, crew = [] } = warrior;
  return [
    fact("name", "Name", warrior.name, OPEN),
    fact("people", "People", peopleOf(warrior.people).name, OPEN),
    fact("gear", "Gear", gearText(warrior, rules), OPEN),
    fact("crew", "Crew", crew.map(({ people }) => peopleOf(people).name).join(", "), OPEN),
    fact("condition", "Condition", conditionText(warrior, rules), { ...OPEN, ...KEY }),
    fact("st", "ST", stText(warrior), KEY),
    fact("dx", "DX", String(warrior.dx)),
    fact("adjDX", "adjDX", unsigned(adjDX(warrior, rules).value), KEY),
    fact("ma", "MA", String(movement(warrior, rules).value), KEY),
    fact("stops", "Hits stopped", String(hitsStopped(warrior, rules, "front").value), KEY),
    fact("experience", "Experience", unsigned(warrior.experience)),
    fact("notes", "Notes", warrior.notes),
  ].flat();
}
