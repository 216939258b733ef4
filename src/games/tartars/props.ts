import type { actions } from "../../rules/tartars/actions";
import type { Game } from "../../rules/tartars/schema";
import type { View } from "../../rules/tartars/view";
import type { Act } from "../../sheet/act";

export type GameAct = Act<Game, typeof actions>;

/** What every screen is given. No screen gets the record itself, so none can draw a hidden number. */
export type Play = {
  view: View;
  act: GameAct;
  /** Left out if the game has no curtain. */
  dropCurtain?: () => void;
};

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
