import { Refusal, type Report, report } from "../report";
import { type Hex, hexName, MAP, MOVE_POINTS, reach } from "./board";
import { justConverted, manOf, nameOf, withMan } from "./counters";
import type { CounterId, Game } from "./schema";
import { expectStep, playedElsewhere } from "./steps";
import { findCounter, type View, viewFor } from "./view";

export function whyNotMove(view: View, id: CounterId): string | undefined {
  const counter = findCounter(view, id);
  if (counter?.state !== "living" || counter.hex === null) return "Not on the board";
  if (counter.side !== view.turn) return "Not his side's turn";
  if (view.step !== "move") return "The move is over";
  if (justConverted(view, id)) return "Converted this turn";
  return counter.movedFrom === null ? undefined : "Has moved this turn";
}

/** Every other hex that this counter can move to now. */
export function movesFor(view: View, id: CounterId): ReturnType<typeof reach> {
  const counter = findCounter(view, id);
  if (!counter || counter.hex === null || whyNotMove(view, id)) return new Map();
  const occupied = new Set(view.counters.flatMap((each) => (each === counter ? [] : (each.hex ?? []))));
  const moves = reach(MAP, {
    from: counter.hex,
    points: MOVE_POINTS[counter.role],
    occupied,
    terrain: view.terrain,
  });
  moves.delete(counter.hex);
  return moves;
}

export function moveCounter(game: Game, id: CounterId, to: Hex): Report<Game> {
  expectStep(game, "move");
  const view = viewFor(game, null);
  const move = movesFor(view, id).get(to);
  if (!move) throw new Refusal(`${nameOf(id)} cannot move there. ${whyNotMove(view, id) ?? "Out of reach"}.`);
  return report(
    withMan(game, id, { hex: to, movedFrom: manOf(game, id).hex, forded: move.fords }),
    `${nameOf(id)} ${move.fords ? "fords the stream" : "moves"} to ${hexName(MAP, to)}.`,
  );
}

export function finishMoving(game: Game): Game {
  expectStep(game, "move");
  return { ...game, step: playedElsewhere(game) ? "listen" : "declare" };
}

/** Reopens the move. Ranges may change, so the declarations go. A move that was made stands until it is changed. */
export function backToMoving(game: Game): Game {
  expectStep(game, "declare");
  return { ...game, step: "move", orders: [] };
}
