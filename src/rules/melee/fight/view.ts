import { isOwner, plays, type Seat } from "../../seat";
import type { HouseRules } from "../editions";
import type { Figure } from "../schema";
import { type Looks, looksOf, type Numbers, numbersOf } from "../view";
import type { Fight } from "./schema";
import { type Seen, seenFighters } from "./sight";

export type FighterView = Seen &
  Looks & {
    side: string;
    numbers?: Numbers;
    /** For the seat that plays him: the id by which it acts, his sheet, and his target's `number`. */
    own?: { id: number; figure: Figure; target?: number };
  };

export type FightView = Pick<Fight, "name" | "turn" | "ended"> & {
  rules: HouseRules;
  fighters: FighterView[];
  record?: Fight;
};

/** The notes are left out, since they may name a figure who is out of sight. So are others' ids, which have gaps. */
export function fightView(fight: Fight, seat: Seat): FightView {
  const { name, turn, ended, rules } = fight;
  const seen = seenFighters(fight);
  const fighters = seen.map(({ number, name, side, fighter: { id, figure, target } }): FighterView => {
    const aimedAt = seen.find(({ fighter }) => fighter.id === target);
    const own = plays(seat, id);
    return {
      number,
      name,
      side,
      ...looksOf(figure, rules),
      ...((own || seat.role === "reader") && { numbers: numbersOf(figure, rules) }),
      ...(own && { own: { id, figure: { ...figure, name }, ...(aimedAt && { target: aimedAt.number }) } }),
    };
  });
  return { name, turn, ended, rules, fighters, ...(isOwner(seat) && { record: fight }) };
}
