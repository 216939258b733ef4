import { type Line, Refusal, type Report, report } from "../report";
import { findCounter, pointsLeft, trackOf, withMan } from "./counters";
import type { CounterId, Game, TrackName } from "./schema";
import { ENDINGS, resultOf } from "./victory";

function livingCounter(game: Game, id: CounterId) {
  const counter = findCounter(game, id);
  if (!counter) throw new Refusal(`${id} is on neither sheet.`);
  if (counter.state === "converted")
    throw new Refusal(`${counter.name} is a convert now, on the Martyr sheet.`);
  if (counter.state !== "living") throw new Refusal(`${counter.name} is already dead.`);
  return counter;
}

function withEnding(before: Game, after: Game, ...log: Line[]) {
  const result = resultOf(after);
  const ended = result !== "playing" && result !== resultOf(before);
  return report(after, ...log, ended && `${ENDINGS[result].title}.`);
}

/** Takes points off one counter. The loss is public; what remains is for his own side. */
export function takeOff(game: Game, id: CounterId, name: TrackName, points: number): Report<Game> {
  if (!Number.isInteger(points) || points < 1)
    throw new Refusal("Take off a whole number of points, 1 or more.");
  const counter = livingCounter(game, id);
  const track = trackOf(counter, name);
  if (!track) throw new Refusal(`${counter.name} has no ${name}.`);
  const before = pointsLeft(track);
  if (before === null) throw new Refusal(`Roll or type the ${name} of ${counter.name} first.`);

  const left = Math.max(0, before - points);
  const after = withMan(game, counter, {
    [name]: { ...track, left },
    beheaded: false,
  });
  const loss = `${counter.name} loses ${points} ${name}`;
  if (left)
    return report(after, `${loss}.`, {
      side: counter.side,
      text: `He has ${left} left.`,
    });
  if (name === "vitality") return withEnding(game, after, `${loss} and dies.`);
  const vitality = pointsLeft(game.tartars[`T${counter.number}`].vitality);
  return withEnding(game, after, `${loss} and is converted.`, {
    side: "martyrs",
    text: `He joins the Martyrs with vitality ${vitality ?? "unknown"}.`,
  });
}

/** The sword's best roll kills whatever vitality is left, so it need not be known. */
export function behead(game: Game, id: CounterId): Report<Game> {
  const counter = livingCounter(game, id);
  const start = trackOf(counter, "vitality")?.start ?? null;
  const after = withMan(game, counter, {
    vitality: { start, left: 0 },
    beheaded: true,
  });
  return withEnding(game, after, `${counter.name} is beheaded.`);
}
