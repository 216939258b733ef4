import { plays, type Seat } from "../../seat";
import { nameOf, numbersOn } from "../fight/joining";
import type { Fight, Fighter } from "../fight/schema";
import { membersOf, sideName } from "../fight/sides";
import type { PeopleId } from "../peoples";
import { stLeft } from "../wounds";

/** How the piece with this id looks. */
export type Face = {
  id: number;
  name: string;
  people: PeopleId;
  /** The place of his side in the list, which sets a colour and a shape. */
  side: number;
  number: number;
  /** His ST and what is left of it. With both, he has a wound bar once he is hurt. */
  st?: number;
  left?: number;
  unrevealed?: boolean;
  /** He has moved or acted. */
  done?: boolean;
  /** More to be spoken about him, such as his side's name. */
  note: string;
};

/** How each figure looks on the map. `fight` holds only those whom the seat may see, and `refOf` is what she calls them by. */
export const facesOf = (
  fight: Fight,
  seat: Seat,
  refOf = (id: number) => id,
  isDone = (_: Fighter) => false,
): Face[] =>
  fight.sides.flatMap(({ id: side }, place) => {
    const members = membersOf(fight, side);
    const numbers = numbersOn(members);
    return members.map((each, at) => ({
      id: refOf(each.id),
      name: nameOf(each),
      people: each.figure.people,
      side: place,
      number: numbers[at] ?? 0,
      ...(plays(seat, each.id) && { st: each.figure.st, left: stLeft(each.figure) }),
      ...(!each.revealed && { unrevealed: true }),
      done: isDone(each),
      note: sideName(fight, side),
    }));
  });
