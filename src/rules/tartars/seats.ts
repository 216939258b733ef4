import { isOwner, plays, type Seat } from "../seat";
import { sideOf } from "./counters";
import type { CounterId, Game, Side } from "./schema";
import { shownSides } from "./setup";
import { appToPlay } from "./steps";
import { holder, keptHere } from "./view";

/** Whether play waits on this seat. In "my side only" and against the app, one player enters both sides' turns. */
export const isUp = (game: Game, seat: Seat) => plays(seat, holder(game));

/** Whether this seat may move, aim and roll for the side in play. No player chooses for the app. */
export const commands = (game: Game, seat: Seat) => (appToPlay(game) ? isOwner(seat) : isUp(game, seat));

/** Whether this seat may fill in a side's sheet. Set-up has no turns, unless the phone is passed. */
export const fillsIn = (game: Game, seat: Seat, side: Side) =>
  isOwner(seat) || (plays(seat, side) && keptHere(game, side) && (game.way === "open" || isUp(game, seat)));

export const fillsInAll = (game: Game, seat: Seat) =>
  isUp(game, seat) && shownSides(game).every((side) => plays(seat, side));

/** A player corrects her own men, in her turn. In "my side only" she keeps track of the enemy's too. */
export const corrects = (game: Game, seat: Seat, { id }: { id: CounterId }) =>
  isOwner(seat) || (isUp(game, seat) && (game.way === "own" || sideOf(id) === holder(game)));
