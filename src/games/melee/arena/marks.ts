import type { Face as Known } from "../../../rules/melee/arena/faces";
import type { Band } from "../../../rules/melee/arena/go";
import type { MapView } from "../../../rules/melee/arena/view";

/** A piece without a face is not drawn. The `label` is a few characters on a foe in reach, such as the number needed. */
export type Face = Known & { label?: string };

/** Grade 0 is the strongest, with a dot; 1 has a ring; 2 is faint and bare; 3 has a cross, for a hazard. */
export type Shade = Band;

/** All that lies on the map. */
export type Marks = Pick<MapView, "field"> &
  Partial<Pick<MapView, "lying" | "trails">> & {
    faces: readonly Face[];
    /** Ids of pieces. */
    selected?: number;
    target?: number;
    shades?: readonly Shade[];
  };
