import { membersOf, sideName, withNewSide } from "../../sides";
import { STANDARD_RULES } from "../editions";
import { stateOf } from "../wounds";
import { type Fight, type Fighter, MAX_SIDES } from "./schema";

export { membersOf, removeSide, renameSide, sideName } from "../../sides";

export const newFight = (): Fight => ({
  name: "",
  rules: STANDARD_RULES,
  sides: [1, 2].map((id) => ({ id, name: "" })),
  fighters: [],
  nextId: 3,
  turn: 0,
  ended: false,
  notes: "",
});

export const isUnderWay = ({ turn, ended }: Fight) => turn > 0 && !ended;

export const isFighting = ({ rules }: Fight, { figure }: Fighter) => stateOf(figure, rules) === "fighting";

export const isAlive = ({ rules }: Fight, { figure }: Fighter) => stateOf(figure, rules) !== "dead";

export const sidesLeft = (fight: Fight) =>
  fight.sides.filter(({ id }) => membersOf(fight, id).some((each) => isFighting(fight, each)));

/** Who holds the field, once fewer than two sides can fight. */
export function verdict(fight: Fight): string | undefined {
  const [first, second] = sidesLeft(fight);
  if (!fight.turn || second) return undefined;
  return first ? `One side is left: ${sideName(fight, first.id)}.` : "No one is left fighting.";
}

export const addSide = (fight: Fight) => withNewSide(fight, MAX_SIDES);
