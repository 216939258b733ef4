import { Refusal, type Report, report } from "../report";
import { MAP, sight } from "./board";
import { enemyOf, justConverted, nameOf, roleOf } from "./counters";
import type { Action, CounterId, Game, Order } from "./schema";
import { type Aim, aim, boggedDown, type Situation } from "./shot";
import { expectStep, playedElsewhere } from "./steps";
import { findCounter, sheetOf, type View, viewFor } from "./view";
import { orderText, stunName } from "./words";

/** With a physical board the players give the situation; on screen it is worked out. */
export type Declaration = { actor: CounterId; target: CounterId; action?: Action } & Partial<Situation>;
export type Quote = Extract<Aim, { allowed: false }> | (Extract<Aim, { allowed: true }> & { order: Order });

export const actionsOf = (id: CounterId): Action[] =>
  roleOf(id) === "martyr" ? ["preach"] : ["sword", "bow"];

function whyAbsent(view: View, id: CounterId) {
  const state = findCounter(view, id)?.state;
  if (!state) return "Not converted yet";
  if (state === "living") return undefined;
  return state === "converted" ? "Converted" : "Dead";
}

function situationOf(view: View, actor: CounterId, target: CounterId): Situation | undefined {
  const { hex = null, forded = false } = findCounter(view, actor) ?? {};
  const to = findCounter(view, target)?.hex ?? null;
  return hex === null || to === null ? undefined : { ...sight(MAP, hex, to), forded };
}

export function whyNotAct(view: View, id: CounterId): string | undefined {
  const counter = findCounter(view, id);
  if (counter?.state !== "living") return whyAbsent(view, id);
  if (counter.side !== view.turn) return "Not his side's turn";
  if (justConverted(view, id)) return "Converted this turn";
  if (counter.stunned)
    return `He is ${stunName(id)} ${counter.stunned > 1 ? "this turn and next" : "this turn"}`;
  if (view.orders.some(({ actor }) => actor === id)) return "Has a target already";
  const ground = view.terrain && situationOf(view, id, id);
  return ground ? boggedDown(ground) : undefined;
}

/** What a declaration needs and its odds, or why it is not legal. At range 1 the sword comes first. */
export function quote(view: View, declaration: Declaration): Quote {
  const { actor, target } = declaration;
  const refuse = (why: string): Quote => ({ allowed: false, why });
  const why = whyNotAct(view, actor) ?? whyAbsent(view, target);
  if (why) return refuse(why);
  if (findCounter(view, target)?.side === view.turn) return refuse("On the same side");
  const situation = view.onScreen ? situationOf(view, actor, target) : declaration;
  if (situation?.range === undefined) return refuse("Give the range");
  const { range, from = "clear", to = "clear", woodsBetween = false } = situation;
  const preaches = roleOf(actor) === "martyr";
  const action = declaration.action ?? (preaches ? "preach" : range === 1 ? "sword" : "bow");
  if (!actionsOf(actor).includes(action))
    return refuse(preaches ? "Martyrs only preach" : "Only Martyrs preach");
  const aimed = aim(action, { ...situation, range }, view.terrain);
  return aimed.allowed
    ? { ...aimed, order: { actor, target, action, range, from, to, woodsBetween } }
    : aimed;
}

/** Every enemy row, with why this actor cannot pick it. Only the on-screen board can give a `quote`. */
export const targetsFor = (view: View, actor: CounterId) =>
  sheetOf(view, enemyOf(view.turn)).map((counter) => {
    const quoted = view.onScreen ? quote(view, { actor, target: counter.id }) : undefined;
    const why = whyAbsent(view, counter.id) ?? (quoted?.allowed === false ? quoted.why : undefined);
    return { counter, why, quote: quoted?.allowed ? quoted : undefined };
  });

/** Every row of the side in play, with its order or why it cannot be given one. */
export const actorsFor = (view: View) =>
  sheetOf(view, view.turn).map((counter) => {
    const order = view.orders.find(({ actor }) => actor === counter.id);
    if (order) return { counter, order, why: undefined };
    const stranded = targetsFor(view, counter.id).every(({ why }) => why);
    return { counter, order, why: whyNotAct(view, counter.id) ?? (stranded ? "No one in range" : undefined) };
  });

export function expectOwnDice(game: Game) {
  expectStep(game, "move", "declare");
  if (playedElsewhere(game)) throw new Refusal("The other player rolls this turn. Enter the hits announced.");
}

/** The first declaration ends the move. */
export function declare(game: Game, declaration: Declaration): Report<Game> {
  expectOwnDice(game);
  const quoted = quote(viewFor(game, null), declaration);
  if (!quoted.allowed)
    throw new Refusal(
      `${nameOf(declaration.actor)} cannot pick ${nameOf(declaration.target)}. ${quoted.why}.`,
    );
  const { order, needed } = quoted;
  const after: Game = { ...game, step: "declare", orders: [...game.orders, order] };
  return report(after, `${orderText(order)}, range ${order.range}: needs ${needed.value}.`);
}

/** Takes a declaration back, before any roll. */
export function withdraw(game: Game, actor: CounterId): Game {
  expectOwnDice(game);
  return { ...game, orders: game.orders.filter((order) => order.actor !== actor) };
}
