import { Refusal } from "../../report";
import { STANDARD_RULES } from "../editions";
import { stateOf } from "../wounds";
import { type Fight, type Fighter, MAX_SIDES } from "./schema";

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

export function sideName({ sides }: Fight, side: number) {
  const at = sides.findIndex(({ id }) => id === side);
  return sides[at]?.name.trim() || `Side ${at + 1}`;
}

export const membersOf = ({ fighters }: Fight, side: number) => fighters.filter((each) => each.side === side);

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

export function addSide(fight: Fight): Fight {
  if (fight.sides.length >= MAX_SIDES) throw new Refusal(`A fight holds ${MAX_SIDES} sides.`);
  return { ...fight, sides: [...fight.sides, { id: fight.nextId, name: "" }], nextId: fight.nextId + 1 };
}

export const renameSide = (fight: Fight, id: number, name: string): Fight => ({
  ...fight,
  sides: fight.sides.map((side) => (side.id === id ? { id, name } : side)),
});

export function removeSide(fight: Fight, side: number): Fight {
  if (fight.sides.length <= 2) throw new Refusal("A fight needs two sides.");
  return {
    ...fight,
    sides: fight.sides.filter(({ id }) => id !== side),
    fighters: fight.fighters.filter((each) => each.side !== side),
  };
}
