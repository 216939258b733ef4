import { Refusal, type Report, report } from "../report";
import { plural } from "../text";
import { expectLiving } from "./announced";
import {
  livingIds,
  manOf,
  nameOf,
  pointsLeft,
  roleOf,
  rowIds,
  sideOf,
  stateOf,
  UNKNOWN,
  withMan,
} from "./counters";
import { applyFall, fallOf } from "./harm";
import { type CounterId, type Events, type Game, MAX_POINTS, STUN_TURNS, type TrackName } from "./schema";
import { expectOwnTrack } from "./setup";
import { expectStep } from "./steps";
import { checkVictoryByHand } from "./victory";
import { stunName } from "./words";

function expectCorrectable(game: Game, id: CounterId, amount = 0, most = 0) {
  expectStep(game, "move", "declare", "listen", "handover", "over");
  if (game.endedByHand === "confirmed")
    throw new Refusal("This game was ended for good when both sheets were shown.");
  if (!rowIds(game).includes(id)) throw new Refusal(`${nameOf(id)} is on neither sheet.`);
  if (!Number.isInteger(amount) || amount < 0 || amount > most)
    throw new Refusal(`Give a whole number from 0 to ${most}.`);
}

/** Drops the orders that a correction has made void. Hits still being announced are judged when they end. */
function tidied({ after, log }: Report<Game>): Report<Game> {
  const inPlay = livingIds(after);
  const orders = after.orders.filter(
    ({ actor, target }) => inPlay.includes(actor) && inPlay.includes(target) && !manOf(after, actor).stunned,
  );
  const made = { after: { ...after, orders }, log };
  return after.step === "listen" ? made : checkVictoryByHand(made);
}

/** Returns a convert to the Tartar sheet, with his starting vitality and the points that he has now. */
function unconverted(game: Game, id: CounterId): Game {
  const { formerVitality, ...man } = manOf(game, id);
  const fallIn = ({ falls }: Events) => falls.find((fall) => fall.id === id);
  // On one side's own sheet, a convert's vitality left with him.
  const handedOver = (fallIn(game.thisTurn) ?? fallIn(game.lastTurn))?.vitality;
  const now = pointsLeft(man.vitality) ?? pointsLeft(formerVitality ?? UNKNOWN) ?? handedOver ?? null;
  const start = formerVitality?.start ?? man.vitality.start ?? now;
  const vitality = { start, left: now === start ? null : now };
  // A move from an earlier turn must not count against him in this one.
  const rested = !fallIn(game.thisTurn) && { movedFrom: null, forded: false };
  return { ...game, men: { ...game.men, [id]: { ...man, ...rested, converted: false, vitality } } };
}

function backInPlay(game: Game, id: CounterId): Game {
  const { hex, dead } = manOf(game, id);
  const squatter = dead && hex !== null && livingIds(game).find((other) => manOf(game, other).hex === hex);
  if (squatter) throw new Refusal(`${nameOf(squatter)} stands where ${nameOf(id)} fell. Move him first.`);
  const returned = stateOf(game, id) === "converted" ? unconverted(game, id) : game;
  const after = withMan(returned, id, { dead: false, beheaded: false });
  return {
    ...after,
    thisTurn: { ...game.thisTurn, falls: game.thisTurn.falls.filter((fall) => fall.id !== id) },
  };
}

/** Sets the points a man has left. At 0 he falls, and above 0 he is back in play. */
export function correct(game: Game, id: CounterId, name: TrackName, left: number): Report<Game> {
  expectCorrectable(game, id, left, MAX_POINTS);
  expectOwnTrack(game, id, name);
  const state = stateOf(game, id);
  if (state === "converted" && name === "vitality")
    throw new Refusal(`${nameOf(id)} is on the Martyr sheet now.`);
  const man = manOf(game, id);
  let after = withMan(game, id, { [name]: { ...man[name], left } });
  const restores = state === "converted" ? !man.dead : name === "vitality";
  if (left && restores) after = backInPlay(after, id);
  const fall = stateOf(after, id) === "living" && game.step !== "listen" && fallOf(after, id);
  const made = fall ? applyFall(after, fall) : report(after);
  return tidied(
    report(
      made.after,
      `The ${name} of ${nameOf(id)} is corrected by hand.`,
      { side: sideOf(id), text: `It was ${pointsLeft(man[name]) ?? "unknown"} and is now ${left}.` },
      state !== "living" && stateOf(made.after, id) === "living" && `${nameOf(id)} is back in play.`,
      ...made.log,
    ),
  );
}

/** Sets the turns of shock or doubt that a man has still to sit out. */
export function correctStun(game: Game, id: CounterId, turns: number): Report<Game> {
  expectCorrectable(game, id, turns, STUN_TURNS);
  expectLiving(game, id);
  if (!game.shockAndDoubt) throw new Refusal("This game is played without shock and doubt.");
  if (roleOf(id) === "convert") throw new Refusal("Converts know neither shock nor doubt.");
  const now = turns ? `${stunName(id)} for ${plural(turns, "turn")}` : `not ${stunName(id)}`;
  return tidied(report(withMan(game, id, { stunned: turns }), `Corrected by hand: ${nameOf(id)} is ${now}.`));
}

/** In "my side only", takes back an enemy's death or conversion that was entered by mistake. */
export function restoreEnemy(game: Game, id: CounterId): Report<Game> {
  expectCorrectable(game, id);
  if (game.way !== "own" || sideOf(id) === game.mine)
    throw new Refusal(`Correct the numbers of ${nameOf(id)} instead.`);
  if (stateOf(game, id) === "living") throw new Refusal(`${nameOf(id)} is in play already.`);
  const after = withMan(backInPlay(game, id), id, { vitality: UNKNOWN });
  return tidied(report(after, `Corrected by hand: ${nameOf(id)} is back in play.`));
}
