import * as z from "zod/mini";
import { advance } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { enterFall } from "./announced";
import { correctStun, restoreEnemy } from "./correct";
import { enemyOf, livingIds, MEN, manOf, rowIds, SIDE_NAMES, sideOf, stateOf, withMan } from "./counters";
import { declare } from "./declare";
import { type Telling, tellCorrection, tellMove, tellRoll, tellTurn, told } from "./headlines";
import { moveCounter } from "./move";
import { moveAgain } from "./moveAgain";
import { announce, hasGo, newsOf, unlistening } from "./paired";
import { type Announcement, type Game, pairSchema } from "./schema";
import { begin, newGame } from "./setup";
import { joined } from "./shortcuts";
import { endTurn, rollOrders } from "./turn";

const UNSAID = { said: 0, heard: 0, unheard: [] };
const letterSchema = z.extend(pairSchema, { board: z.int() });

/** Makes a game one side of a pair. Undefined if it is one already. */
export function pairUp(game: Game): Report<Game> | undefined {
  if (game.pair) return undefined;
  const { after, log } = game.step === "choose" ? begin(game, { way: "own" }) : report(game);
  if (after.way !== "own")
    throw new Refusal(
      "This game keeps both sides’ numbers on this phone. To play on two, start a new game, choose My side only, and then Invite.",
    );
  if (
    boardOf(after) !== boardOf(otherSide(after)) ||
    after.step === "handover" ||
    after.thisTurn.shots.length
  )
    throw new Refusal("This game is under way, and a second phone joins only before the first move.");
  const paired = report(unlistening({ ...after, pair: UNSAID }), ...log, "Paired with a second phone.");
  return { ...headed(paired, "Two phones", `You play the ${SIDE_NAMES[game.mine]}s`), final: true };
}

/** The other side's game at its set-up, made from the settings alone. */
export const otherSide = ({ name, mine, terrain, shockAndDoubt, onScreen }: Game) =>
  begin(
    { ...newGame(), name, pair: UNSAID },
    { way: "own", mine: enemyOf(mine), terrain, shockAndDoubt, onScreen },
  ).after;

/** A checksum of all that both phones must agree on. */
function boardOf(game: Game) {
  const men = MEN.map((id) => {
    const { dead, beheaded, converted, stunned, hex, movedFrom, forded } = game.men[id];
    return [dead, beheaded, converted, stunned, hex, movedFrom, forded];
  });
  return [...`${[game.round, game.turn, men]}`].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) | 0, 0);
}

export const announced = (game: Game) => game.pair && { ...game.pair, board: boardOf(game) };

function hearMan(game: Game, { id, state, stunned, vitality }: Extract<Announcement, { act: "man" }>) {
  if (sideOf(id) === game.mine || !rowIds(game).includes(id)) throw new Refusal("That man is not theirs.");
  const was = stateOf(game, id);
  let made = state !== was && was !== "living" ? restoreEnemy(game, id) : report(game);
  if (state !== was && state !== "living") {
    const struck = withMan(made.after, id, { beheaded: state === "beheaded" });
    made = joined(made, enterFall(struck, id, state === "converted" ? state : "killed", vitality));
  }
  return manOf(made.after, id).stunned === stunned
    ? made
    : joined(made, correctStun(made.after, id, stunned));
}

/** Rolls their orders again on their dice, this time against the true numbers, and answers with who fell. */
function* hearRoll(game: Game, { orders }: Extract<Announcement, { act: "roll" }>) {
  const theirs = orders.reduce((each, order) => declare(each, order).after, { ...game, mine: game.turn });
  const made = yield* rollOrders({ ...theirs, mine: game.mine });
  // They have seen a beheading for themselves.
  const fallen = livingIds(game).filter(
    (id) => stateOf(made.after, id) !== "living" && !manOf(made.after, id).beheaded,
  );
  return announce(
    made,
    fallen.flatMap((id) => newsOf(game, made.after, id)),
  );
}

function hearOne(game: Game, news: Announcement): Report<Game> {
  if (hasGo(game) || game.step === "over") throw new Refusal("It is not their go.");
  const heard = <News>(given: News, run: Parameters<typeof told<News>>[0], tell: Telling<News>) =>
    told(run, tell)(game, given);
  const procedure =
    news.act === "roll"
      ? heard(news, hearRoll, tellRoll)
      : news.act === "man"
        ? heard(news, hearMan, tellCorrection)
        : news.act === "end"
          ? heard(news, endTurn, tellTurn)
          : heard(
              news,
              () => (news.act === "move" ? moveCounter : moveAgain)(game, news.id, news.to),
              tellMove,
            );
  const progress = advance(procedure, news.act === "roll" ? news.totals : []);
  if (!progress.done) throw new Refusal("Some of their dice are missing.");
  return { ...progress.result, after: unlistening(progress.result.after) };
}

/** Whether the other side announced this after hearing all that this side has said. */
export const heardAll = (game: Game, given: unknown) =>
  (letterSchema.safeParse(given).data?.heard ?? 0) >= (game.pair?.said ?? 0);

/** Whether the other side announced this without having heard the turn that this side has finished. */
export const missesMyTurn = (game: Game, given: unknown) => !hasGo(game) && !heardAll(game, given);

/** Takes in the other side's new announcements, all or none. Undefined if there are none. */
export function hear(game: Game, given: unknown): Report<Game> | undefined {
  if (!game.pair) throw new Refusal("This game has gone on without the other phone.");
  const letter = letterSchema.safeParse(given).data;
  if (!letter || letter.unheard.length > letter.said)
    throw new Refusal("The other side’s turn cannot be read. Update Muster on both phones.");
  const { said, heard, unheard } = game.pair;
  const fresh = letter.said - heard;
  if (fresh > letter.unheard.length || letter.heard > said)
    throw new Refusal(
      "A turn was missed: the game on this phone is older than the one that the other has played against.",
    );
  if (fresh <= 0) return undefined;
  if (game.step === "setup") throw new Refusal("The other side has begun. Finish your set-up first.");
  const pair = {
    said,
    heard: letter.said,
    unheard: unheard.slice(Math.max(0, unheard.length - said + letter.heard)),
  };
  let made = report<Game>({ ...game, pair });
  try {
    for (const news of letter.unheard.slice(-fresh)) {
      const next = hearOne(made.after, news);
      made = { ...next, log: [...made.log, ...next.log] };
    }
    // Men who have just fallen here are not yet on their board.
    if (made.after.pair?.said === letter.heard && boardOf(made.after) !== letter.board)
      throw new Refusal("The two boards differ.");
  } catch (error) {
    throw new Refusal(
      `The other side’s turn does not fit this game, and was left out. ${(error as Error).message}`,
    );
  }
  return { ...made, final: true };
}
