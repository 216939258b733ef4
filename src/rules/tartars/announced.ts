import { SIDES } from "../dice";
import { Refusal, type Report } from "../report";
import { livingIds, manOf, nameOf, pointsLeft, roleOf, sideOf } from "./counters";
import { actionsOf } from "./declare";
import { applyFall, applyShot, settle } from "./harm";
import { type Action, type CounterId, type Game, MAX_POINTS, type TrackName } from "./schema";
import { SWORD_ADDS } from "./shot";
import { expectStep, playedElsewhere } from "./steps";
import { checkVictory } from "./victory";
import { findCounter, living, type View } from "./view";
import { lossesOf } from "./words";

export type Hit = { target: CounterId; action: Action; points?: number; beheaded?: boolean };

/** The least and most points that one hit takes off. */
export function pointsRange(action: Action): [number, number] {
  const adds = action === "sword" ? SWORD_ADDS : 0;
  return [1 + adds, SIDES + adds];
}

/** The kinds of hit that the side in play can announce. */
export const announceable = (view: View) => [
  ...new Set(living(view, view.turn).flatMap(({ id }) => actionsOf(id))),
];

export function expectLiving(game: Game, id: CounterId) {
  if (!livingIds(game).includes(id)) throw new Refusal(`${nameOf(id)} is not in play.`);
}

/** Enters one hit that the other player announces. */
export function enterHit(game: Game, { target, action, points = 0, beheaded = false }: Hit): Report<Game> {
  expectStep(game, "listen");
  expectLiving(game, target);
  if (sideOf(target) !== game.mine) throw new Refusal(`${nameOf(target)} is not on your sheet.`);
  const enemies = livingIds(game).filter((id) => sideOf(id) === game.turn);
  if (!enemies.some((id) => actionsOf(id).includes(action)))
    throw new Refusal(`No one on the other side can ${action === "preach" ? action : `use a ${action}`}.`);
  if (game.thisTurn.shots.length >= enemies.length)
    throw new Refusal("There is a hit already for each of their counters. Undo one, or correct the number.");
  if (beheaded && action !== "sword") throw new Refusal("Only a sword beheads.");
  if (action !== "preach" && !beheaded && pointsLeft(manOf(game, target).vitality) === null)
    throw new Refusal(`Give the vitality of ${nameOf(target)} first, under Edit.`);
  const [least, most] = pointsRange(action);
  if (!beheaded && !(Number.isInteger(points) && points >= least && points <= most))
    throw new Refusal(`That hit takes off ${least} to ${most} points.`);
  return applyShot(game, {
    actor: null,
    target,
    action,
    needed: null,
    roll: null,
    points: beheaded ? 0 : points,
    beheaded,
  });
}

/** Enters a loss marked on the sheet as the hit that is being announced, if one hit could have caused it. */
export function enterAsHit(game: Game, target: CounterId, name: TrackName, points: number | "beheaded") {
  if (game.step !== "listen") return undefined;
  const enemies = livingIds(game).filter((id) => sideOf(id) === game.turn);
  if (game.thisTurn.shots.length >= enemies.length) return undefined;
  const beheaded = points === "beheaded";
  const action = enemies.flatMap(actionsOf).findLast((each) => {
    if (beheaded) return each === "sword";
    const [least, most] = pointsRange(each);
    return (each === "preach") === (name === "resistance") && points >= least && points <= most;
  });
  return action && enterHit(game, { target, action, ...(beheaded ? { beheaded } : { points }) });
}

/** The other player's turn is over: works out whose deaths and conversions to announce. */
export function finishListening(game: Game): Report<Game> {
  expectStep(game, "listen");
  const { after, log } = settle(game);
  return checkVictory({ after, log: log.length ? log : ["No deaths or conversions to announce."] });
}

/** Whether the other player is to say now who fell to my hits. */
export const awaitsFalls = (game: Pick<Game, "way" | "mine" | "turn" | "step">) =>
  game.way === "own" && game.step === "handover" && !playedElsewhere(game);

/** The enemies whom this turn's hits may have felled, and how. Preaching kills no one. */
export const possibleFalls = (view: View) =>
  lossesOf(view.thisTurn.shots).flatMap(({ id, vitality, resistance }) => {
    const counter = findCounter(view, id);
    return counter?.state === "living" ? { counter, dies: vitality > 0, converts: resistance > 0 } : [];
  });

/** Enters a death or conversion that the other player announces, in its turn or late. */
export function enterFall(
  game: Game,
  id: CounterId,
  fate: "killed" | "converted",
  vitality: number | null = null,
): Report<Game> {
  expectStep(game, "move", "declare", "listen", "handover");
  if (game.way !== "own" || sideOf(id) === game.mine)
    throw new Refusal(`The sheet itself decides when ${nameOf(id)} falls.`);
  expectLiving(game, id);
  if (fate === "converted" && roleOf(id) !== "tartar") throw new Refusal("Only a Tartar can be converted.");
  if (
    fate === "converted" &&
    !(vitality && Number.isInteger(vitality) && vitality > 0 && vitality <= MAX_POINTS)
  )
    throw new Refusal(`Give the vitality handed over: 1 to ${MAX_POINTS}.`);
  const orders = game.orders.filter(({ target }) => target !== id);
  const fall =
    fate === "converted"
      ? { id, fate, vitality }
      : { id, fate: manOf(game, id).beheaded ? ("beheaded" as const) : fate, vitality: null };
  const made = applyFall({ ...game, orders }, fall);
  return game.step === "listen" ? made : checkVictory(made);
}
