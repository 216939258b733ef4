import { distanceTo, fieldOf } from "../../../src/rules/melee/arena/field";
import { keyOf, megahexes } from "../../../src/rules/melee/arena/hexes";
import { endsOf } from "../../../src/rules/melee/arena/moving";
import {
  canStrike,
  closedInOn,
  inPhalanx,
  isEngaged,
  rankOf,
  rearPikesOn,
  zoneAround,
} from "../../../src/rules/melee/arena/positions";
import { addWeapon } from "../../../src/rules/melee/carried";
import { newFight } from "../../../src/rules/melee/fight/sides";
import { newFigure } from "../../../src/rules/melee/kit";
import { MAX_HITS, MAX_RADIUS, MAX_SCORE } from "../../../src/rules/melee/schema";

/** The figures as given, with nothing armed or reset. */
function fieldFor({ figures, radius = MAX_RADIUS }) {
  const fight = newFight();
  const labels = figures.map(({ side }) => side);
  const fighters = figures.map(
    ({ side, at, facing = 0, weapon, extension = 0, chokeUp = 0, posture = "standing" }, id) => ({
      id,
      side: labels.indexOf(side),
      spot: { at, facing },
      figure: {
        ...addWeapon({ ...newFigure("custom", fight.rules), st: MAX_SCORE }, weapon),
        extension,
        chokeUp,
        ...(posture === "body" ? { hits: MAX_HITS } : { posture }),
      },
    }),
  );
  const field = fieldOf({ ...fight, arena: { radius }, fighters });
  return { field, piece: (id) => field.pieces[figures.findIndex((each) => each.id === id)] };
}

export const adapters = {
  "melee.position"(given) {
    const { field, piece } = fieldFor(given);
    const [attacker, target] = [piece(given.attacker), piece(given.target)];
    return {
      engaged: isEngaged(field, attacker),
      phalanx: inPhalanx(field, attacker),
      rank: rankOf(field, attacker),
      canStrike: canStrike(field, attacker, target),
      facing: zoneAround(target, attacker.at),
      rearPikes: rearPikesOn(field, target, attacker),
      hexes: distanceTo(target, attacker.at),
      megahexes: megahexes(attacker.at, target.at),
    };
  },
  "melee.move"(given) {
    const { field, piece } = fieldFor(given);
    const mover = piece(given.mover);
    const ends = endsOf(field, mover, { ma: given.ma ?? 0 }, given.option);
    const allowed = ends.has(keyOf(given.to));
    return {
      ends: ends.size,
      allowed,
      armsChokeUp: allowed && closedInOn(field, { ...mover, at: given.to }).length > 0,
    };
  },
};
