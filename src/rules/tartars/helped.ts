import type { Procedure } from "../procedure";
import { type Report, report } from "../report";
import { finishMoving, moveCounter, movesFor } from "./move";
import { choosePlan, playAppTurn } from "./opponent";
import type { Game } from "./schema";
import { declareAll, joined } from "./shortcuts";
import { appToPlay } from "./steps";
import { endTurn } from "./turn";
import { viewFor } from "./view";

/** Ends a turn, and plays the next if it is the app's. */
export function* passPlay(game: Game): Procedure<Report<Game>> {
  const ended = endTurn(game);
  return appToPlay(ended.after) ? joined(ended, yield* playAppTurn(ended.after)) : ended;
}

/** Moves those who have not moved and picks targets as the app would, leaving the roll to the player. */
export function moveForMe(game: Game): Report<Game> {
  const { moves, declarations } = choosePlan(game);
  let made = report(game);
  for (const { id, to } of moves)
    if (movesFor(viewFor(made.after, null), id).has(to)) made = joined(made, moveCounter(made.after, id, to));
  return joined(made, declareAll(finishMoving(made.after), declarations));
}
