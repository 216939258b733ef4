import type { Game } from "../../rules/tartars/schema";
import type { View } from "../../rules/tartars/view";
import type { Roller } from "../../sheet/dice/roll";
import type { Edit } from "../../sheet/edit";

/** What every screen is given. None gets the record itself, so none can draw a hidden number. */
export type Play = {
  view: View;
  edit: Edit<Game>;
  /** An edit whose result the screen shows by itself, so no slip covers the board. */
  act: Edit<Game>;
  roll: Roller<Game>;
};

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
