import type { Actions } from "../action";
import { Refusal, type Report } from "../report";
import { expectLiving } from "./announced";
import { enemyOf, manOf, SIDE_NAMES, sideOf, stateOf } from "./counters";
import { choosePlan } from "./opponent";
import { type Announcement, type CounterId, type Game, MAX_UNHEARD } from "./schema";
import { SWORD_ADDS } from "./shot";

/**
 * Only one of two paired phones may change the board at a time, so their announcements never cross.
 * The go passes with the roll, since the side that was hit says who fell.
 */
export const hasGo = ({ step, turn, mine }: Pick<Game, "step" | "turn" | "mine">) =>
  step !== "over" && (turn === mine) !== (step === "handover");

/** Adds announcements for the other phone. What it may have heard cannot be undone. */
export function announce(made: Report<Game>, news: Announcement[]): Report<Game> {
  const { pair } = made.after;
  if (!pair || !news.length) return made;
  const unheard = [...pair.unheard, ...news];
  // Room is always left to roll the turn.
  if (unheard.length > MAX_UNHEARD - (news[0]?.act === "roll" ? 0 : 1))
    throw new Refusal("That is too many changes for one turn. Roll the turn.");
  const after = { ...made.after, pair: { ...pair, said: pair.said + news.length, unheard } };
  return { ...made, after, final: true };
}

/** What has become of one of my men, if the other side can tell the difference. Only a new convert's vitality goes with it. */
export function newsOf(before: Game, after: Game, id: CounterId): Announcement[] {
  const [state, { stunned }] = [stateOf(after, id), manOf(after, id)] as const;
  const changed = state !== stateOf(before, id);
  if (!changed && stunned === manOf(before, id).stunned) return [];
  const vitality = after.thisTurn.falls.find((fall) => fall.id === id)?.vitality;
  return [{ act: "man", id, state, stunned, ...(changed && vitality && { vitality }) }];
}

type Args = { id: CounterId; to: number };
const CORRECTIONS = ["correct", "takeOff", "behead", "correctStun", "restoreEnemy", "enterFall"];

function newsOfAct(name: string, before: Game, after: Game, { id, to }: Args): Announcement[] {
  if (name === "move" || name === "moveAgain") return [{ act: name, id, to }];
  if (name === "moveForMe")
    return choosePlan(before).moves.flatMap(({ id, to }) =>
      manOf(before, id).hex !== to && manOf(after, id).hex === to ? { act: "move" as const, id, to } : [],
    );
  if (name === "endTurn") return [{ act: "end" }];
  if (name !== "rollTurn") return CORRECTIONS.includes(name) ? newsOf(before, after, id) : [];
  const totals = after.thisTurn.shots.flatMap(({ roll, points, action }) =>
    points ? [roll ?? 0, points - (action === "sword" ? SWORD_ADDS : 0)] : (roll ?? 0),
  );
  return [{ act: "roll", orders: before.orders, totals }];
}

/** The same actions, which in a paired game also announce what the other side must know. */
export function announcing<Table extends Actions<Game>>(actions: Table) {
  const entries = Object.entries(actions).map(([name, action]) => {
    function* paired(game: Game, args: Args) {
      const other = `${SIDE_NAMES[enemyOf(game.mine)]} player`;
      if (CORRECTIONS.includes(name) && sideOf(args.id) !== game.mine)
        throw new Refusal(`The ${other} corrects that on the other phone.`);
      if (name === "behead") expectLiving(game, args.id);
      const started = action.run(game, args as never);
      const made = "after" in started ? started : yield* started;
      const news = newsOfAct(name, game, made.after, args);
      if ((news.length || name === "finishMoving") && !hasGo(game))
        throw new Refusal(
          game.step === "over"
            ? "The game is over on both phones."
            : `Wait for your go: it is the ${other}’s.`,
        );
      return announce({ ...made, after: unlistening(made.after) }, news);
    }
    const run = (game: Game, args: never) => (game.pair ? paired : action.run)(game, args);
    return [name, { ...action, run }];
  });
  return Object.fromEntries(entries) as Table;
}

/** A paired game has no step for typing hits in. */
export const unlistening = (game: Game): Game =>
  game.pair && game.step === "listen" ? { ...game, step: "move" } : game;
