import type { Field } from "../../../rules/melee/arena/field";
import type { Hex } from "../../../rules/melee/arena/hexes";
import type { PeopleId } from "../../../rules/melee/peoples";

/** How the piece with this id looks. A piece without a face is not drawn. */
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
  /** A few characters on a foe in reach, such as the number needed. */
  label?: string;
  /** More to be spoken about him, such as his side's name. */
  note?: string;
};

export type Shade = {
  /** 0 is the strongest, with a dot; 1 has a ring; 2 is faint and bare; 3 has a cross, for a hazard. */
  grade: 0 | 1 | 2 | 3;
  /** What the hexes mean, in a word or two, for the key and to be spoken. */
  name: string;
  hexes: readonly Hex[];
};

/** All that lies on the map. */
export type Marks = {
  field: Field;
  faces: readonly Face[];
  /** Ids of pieces. */
  selected?: number;
  target?: number;
  shades?: readonly Shade[];
  /** Weapons on the ground. */
  lying?: readonly { at: Hex; name: string }[];
  /** The last moves. */
  trails?: readonly { from: Hex; to: Hex }[];
};
