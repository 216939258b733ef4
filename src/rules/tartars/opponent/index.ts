import type { Procedure } from "../../procedure";
import { Refusal, type Report } from "../../report";
import type { Game } from "../schema";
import { appToPlay } from "../steps";
import { type Plan, playTurn } from "../turn";
import { viewFor } from "../view";
import { announcedLosses } from "./belief";
import { planTurn } from "./plan";

/** The app's choices for the side in play. The same position always gives the same plan. */
export const choosePlan = (game: Game): Plan => planTurn(viewFor(game, game.turn), announcedLosses(game));

/** Moves, declares and rolls for the app, and stops at the handover or the end of the game. */
export function* playAppTurn(game: Game): Procedure<Report<Game>> {
  if (!appToPlay(game)) throw new Refusal("It is not the app's turn.");
  return yield* playTurn(game, choosePlan(game));
}
