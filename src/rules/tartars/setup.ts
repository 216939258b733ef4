import type { Procedure } from "../procedure";
import { type Line, Refusal, type Report, report } from "../report";
import { findCounter, pointsLeft, SIDE_NAMES, sheetOf, trackOf, withMan } from "./counters";
import type { CounterId, Game, Side, Track, TrackName } from "./schema";

const STARTING_DICE = 2;

export function newGame(): Game {
  const unknown = { start: null, left: null };
  const m = { vitality: unknown, beheaded: false };
  const t = { ...m, resistance: unknown };
  return {
    name: "",
    tartars: { T1: t, T2: t, T3: t, T4: t, T5: t },
    martyrs: { M1: m, M2: m, M3: m, M4: m, M5: m },
  };
}

/** How many of a sheet's numbers have been rolled or typed. */
export function filled(game: Game, sides: readonly Side[]): "none" | "some" | "all" {
  const known = sides
    .flatMap((side) => sheetOf(game, side))
    .flatMap(({ tracks }) => tracks)
    .map(({ track }) => pointsLeft(track) !== null);
  if (known.every(Boolean)) return "all";
  return known.some(Boolean) ? "some" : "none";
}

/** Sets one number by hand, and no other. */
export function correct(
  game: Game,
  id: CounterId,
  name: TrackName,
  part: keyof Track,
  points: number | null,
): Game {
  const counter = findCounter(game, id);
  const track = counter && trackOf(counter, name);
  if (!track) throw new Refusal(`The sheets show no ${name} for ${id}.`);
  return withMan(game, counter, { [name]: { ...track, [part]: points } });
}

/** Rolls every number that is still unknown, row by row. Typed ones are kept. */
export function* rollBlanks(game: Game, sides: readonly Side[]): Procedure<Report<Game>> {
  let after = game;
  const log: Line[] = [];
  for (const side of sides) {
    const rows: string[] = [];
    for (const counter of sheetOf(game, side)) {
      const rolls: string[] = [];
      for (const { name, track } of counter.tracks) {
        if (pointsLeft(track) !== null) continue;
        const why = `${counter.name} ${name}`;
        const total = yield { dice: STARTING_DICE, why };
        after = correct(after, counter.id, name, "start", total);
        // A pair is written 9/7. One number of a pair has to say which it is.
        const paired = counter.tracks.every((each) => pointsLeft(each.track) === null);
        rolls.push(paired ? `${total}` : `${name} ${total}`);
      }
      if (rolls.length) rows.push(`${counter.id} ${rolls.join("/")}`);
    }
    const text = `${SIDE_NAMES[side]}s rolled: ${rows.join(", ")}.`;
    if (rows.length) log.push({ side, text });
  }
  return report(after, ...log);
}

/** Starts these sides afresh. New Tartars are all hostile, so the converts go too. */
export function rollAfresh(game: Game, sides: readonly Side[]) {
  const blank = newGame();
  const cleared = sides.reduce<Game>((each, side) => Object.assign(each, { [side]: blank[side] }), {
    ...game,
  });
  return rollBlanks(cleared, sides);
}
