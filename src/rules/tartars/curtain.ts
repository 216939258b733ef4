import type { Report } from "../report";
import type { Game } from "./schema";
import { begin } from "./setup";
import { keepsSecrets } from "./victory";
import { endedInTheOpen } from "./view";

const holdsSecrets = (game: Game) => keepsSecrets(game) && game.step !== "choose" && !endedInTheOpen(game);

/** The game as it reads with this phone's curtain down, or nothing if the game has no curtain. */
export const curtained = (game: Game): Game | undefined =>
  game.way === "pass" && holdsSecrets(game) ? { ...game, curtain: true } : undefined;

/** The warning to give before a copy of the whole game leaves the phone, if the copy holds a secret sheet. */
export function exposes(game: Game): string | undefined {
  if (!holdsSecrets(game)) return undefined;
  return game.way === "pass"
    ? "This copy holds both sides' secret sheets. Whoever has it can read them."
    : "This copy holds the app's secret sheet as well as yours. Whoever has it can read them.";
}

/** Begins the set-up. A phone that is passed goes first to the Tartar player, who fills her sheet in unseen. */
export function beginInPrivate(game: Game): Report<Game> {
  const begun = begin(game);
  return { ...begun, after: { ...begun.after, curtain: game.way === "pass" } };
}
