import { isOwner, type Seat } from "../seat";
import { capitalise } from "../text";
import { armorOf, shieldOf } from "./armor";
import { itemName } from "./carried";
import type { HouseRules } from "./editions";
import { peopleOf } from "./peoples";
import type { Figure, Warrior } from "./schema";
import { adjDX, hitsStopped, movement } from "./stats";
import { stateOf, stLeft } from "./wounds";

const phrase = (words: (string | false)[]) => capitalise(words.filter(Boolean).join(", "));

export const gearText = ({ armor, shield, shieldState, weapons }: Figure, rules: HouseRules) =>
  phrase([
    ...weapons.map((item) => !item.lost && `${item.broken ? "broken " : ""}${itemName(item)}`),
    shield !== "none" && shieldState !== "dropped" && shieldOf(shield).name,
    armor !== "none" && `wears ${armorOf(armor, rules).name}`,
  ]) || "Unarmed";

/** A figure's rank, pair and mount are left out, since they speak of other figures. */
function conditionText(figure: Figure, rules: HouseRules) {
  const state = stateOf(figure, rules);
  if (state !== "fighting") return capitalise(state);
  const { hits, reeling, posture } = figure;
  return phrase([hits ? "wounded" : "unhurt", reeling && "reeling", posture !== "standing" && posture]);
}

/** What an onlooker can tell of a figure. */
export const looksOf = (figure: Figure, rules: HouseRules) => ({
  people: peopleOf(figure.people).name,
  gear: gearText(figure, rules),
  condition: conditionText(figure, rules),
});

export const numbersOf = (figure: Figure, rules: HouseRules) => ({
  st: figure.st,
  stLeft: stLeft(figure),
  dx: figure.dx,
  adjDX: adjDX(figure, rules).value,
  ma: movement(figure, rules).value,
  stops: hitsStopped(figure, rules, "front").value,
  experience: figure.experience,
});

export type Looks = ReturnType<typeof looksOf>;
export type Numbers = ReturnType<typeof numbersOf>;

export type WarriorView = Looks & {
  name: string;
  /** The people of each rider. */
  crew: string[];
  numbers?: Numbers;
  notes?: string;
  record?: Warrior;
};

/** A player's own warrior is a record that she owns, so any other player is an onlooker. */
export function warriorView(warrior: Warrior, seat: Seat): WarriorView {
  const { name, rules, notes, crew = [] } = warrior;
  return {
    name,
    ...looksOf(warrior, rules),
    crew: crew.map(({ people }) => peopleOf(people).name),
    ...(seat.role !== "player" && { numbers: numbersOf(warrior, rules), notes }),
    ...(isOwner(seat) && { record: warrior }),
  };
}
