import { Refusal, type Report, report } from "../../report";
import { amend, findFighter } from "../../sides";
import { readyWeapon } from "../carried";
import type { Figure } from "../schema";
import { isDown, stateOf, unseat } from "../wounds";
import { nameOf, seatCrew } from "./joining";
import type { Fight, Fighter } from "./schema";

export { amend, findFighter };

export function fighterAt(fight: Fight, id: number): Fighter {
  const fighter = findFighter(fight, id);
  if (!fighter) throw new Refusal("That figure is no longer in the fight.");
  return fighter;
}

export function aimAt(fight: Fight, id: number, target: number): Fight {
  const finishing = stateOf(fighterAt(fight, target).figure, fight.rules) === "unconscious";
  const aiming = ({ finishing: _, ...fighter }: Fighter) => ({
    ...fighter,
    target,
    ...(finishing && { finishing }),
  });
  return { ...fight, fighters: fight.fighters.map((each) => (each.id === id ? aiming(each) : each)) };
}

const mapFigures = (fight: Fight, change: (fighter: Fighter) => Figure): Fight => ({
  ...fight,
  fighters: fight.fighters.map((each) => ({ ...each, figure: change(each) })),
});

const levelsPike = (figure: Figure, { rules }: Fight) =>
  figure.phalanx && !isDown(figure, rules) && Boolean(readyWeapon(figure, rules)?.pike);

/** Counts again the pikes behind each man of a file, and ends an archer's cover if his pikeman is gone. */
export function dressFile(fight: Fight, file?: number): Fight {
  if (!file) return fight;
  const mates = fight.fighters.filter((each) => each.file === file).map(({ figure }) => figure);
  const covered = mates.some((mate) => mate.pair === "pikeman" && !isDown(mate, fight.rules));
  return mapFigures(fight, ({ figure, file: his }) => {
    if (his !== file) return figure;
    const behind = new Set(
      mates.filter((mate) => mate.rank > figure.rank && levelsPike(mate, fight)).map(({ rank }) => rank),
    );
    return {
      ...figure,
      ranksBehind: behind.size,
      pair: figure.pair === "archer" && !covered ? "none" : figure.pair,
    };
  });
}

const unseatRiders = (fight: Fight, elephant: number) =>
  mapFigures(fight, ({ figure, rides }) => (rides === elephant ? unseat(figure) : figure));

/** Puts a changed figure back, with what the change means for his file and his riders. */
export function withFigure(fight: Fight, id: number, changed: Figure): Fight {
  const before = fighterAt(fight, id);
  const { crew = [], ...figure } = changed;
  const { source: _, ...unsourced } = before;
  const after = seatCrew(amend(fight, id, { figure }), unsourced, crew);
  const place = (each: Figure) =>
    [levelsPike(each, fight), isDown(each, fight.rules), each.rank, each.pair].join();
  // Only a change of place recounts the file, so a count set by hand stands until then.
  const dressed = place(before.figure) === place(figure) ? after : dressFile(after, before.file);
  return isDown(figure, fight.rules) ? unseatRiders(dressed, id) : dressed;
}

/** An elephant leaves with those still on its back. */
export function removeFighter(fight: Fight, id: number): Report<Fight> {
  const gone = fighterAt(fight, id);
  const fighters = fight.fighters.filter(
    (each) => each !== gone && !(each.rides === id && each.figure.mount === "riding"),
  );
  const crew = fight.fighters.length - fighters.length > 1 ? ", with its crew" : "";
  return report(dressFile({ ...fight, fighters }, gone.file), `${nameOf(gone)} left the fight${crew}.`);
}
