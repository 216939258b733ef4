import type { Procedure } from "../procedure";
import { Refusal, type Report, report } from "../report";
import { correct } from "./correct";
import { manOf, nameOf, pointsLeft, stateOf, withMan } from "./counters";
import { type Declaration, declare, quote, targetsFor, withdraw } from "./declare";
import { causesStun } from "./harm";
import { margin } from "./margin";
import { finishMoving } from "./move";
import { type CounterId, type Game, STUN_TURNS, type TrackName } from "./schema";
import { begin, finishSetup, newGame, rollBlanks } from "./setup";
import { liftCurtain } from "./turn";
import { living, type View, viewFor } from "./view";
import { stunText } from "./words";

/** Two acts as one step. */
export const joined = (first: Report<Game>, next: Report<Game>): Report<Game> => ({
  after: next.after,
  log: [...first.log, ...next.log],
  final: first.final || next.final,
});

/** Starts a game and rolls its sheets. Real dice are thrown `inSight`, so a second hidden sheet waits for its owner. */
export function* quickStart(game: Game, seed: number, inSight: boolean): Procedure<Report<Game>> {
  let made = begin(game);
  do {
    if (made.after.curtain) made = { ...made, after: liftCurtain(made.after).after };
    made = joined(made, yield* rollBlanks(made.after));
    made = joined(made, finishSetup(made.after, seed));
  } while (made.after.step === "setup" && !inSight);
  return made;
}

export function rematch({ way, mine, terrain, shockAndDoubt, onScreen }: View): Game {
  return { ...newGame(), way, mine, terrain, shockAndDoubt, onScreen };
}

/** The order with the likeliest hit, and among equals the nearest. */
const bestOrder = (view: View, actor: CounterId) =>
  targetsFor(view, actor)
    .flatMap((target) => (target.quote?.chance ? target.quote : []))
    .sort((a, b) => margin(b.chance, a.chance) || a.order.range - b.order.range)[0]?.order;

/** Makes those of the declarations that are legal now. */
export function declareAll(game: Game, declarations: readonly Declaration[]): Report<Game> {
  return declarations.reduce(
    (made, each) =>
      quote(viewFor(made.after, null), each).allowed ? joined(made, declare(made.after, each)) : made,
    report(game),
  );
}

/** Ends the move and gives each counter his best target, for the player to keep or change. */
export function finishAndAim(game: Game): Report<Game> {
  const after = finishMoving(game);
  if (after.step !== "declare") return report(after);
  const view = viewFor(after, null);
  return declareAll(
    after,
    living(view, view.turn).flatMap(({ id }) => bestOrder(view, id) ?? []),
  );
}

export const retarget = (game: Game, declaration: Declaration) =>
  declare(withdraw(game, declaration.actor), declaration);

/** The view in which this actor has yet to choose. */
export const undeclared = (view: View, id: CounterId): View => ({
  ...view,
  orders: view.orders.filter(({ actor }) => actor !== id),
});

/** Takes one hit's points off outside the round, for a table that rolls by itself. */
export function takeOff(game: Game, id: CounterId, name: TrackName, points: number): Report<Game> {
  const before = pointsLeft(manOf(game, id)[name]);
  const stuns = stateOf(game, id) === "living" && causesStun(game, id, name, points);
  const struck = stuns ? withMan(game, id, { stunned: STUN_TURNS }) : game;
  const made = correct(struck, id, name, Math.max(0, (before ?? 0) - points));
  if (before === null) throw new Refusal(`Give the ${name} of ${nameOf(id)} first, under Edit.`);
  const stunned = stuns && before > points ? [stunText(id)] : [];
  return { ...made, log: [`${nameOf(id)} loses ${points} ${name}.`, ...stunned, ...made.log.slice(1)] };
}

export function behead(game: Game, id: CounterId): Report<Game> {
  const made = correct(withMan(game, id, { beheaded: true }), id, "vitality", 0);
  return { ...made, log: [`${nameOf(id)} is beheaded.`, ...made.log.slice(1)] };
}
