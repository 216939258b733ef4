import type { Use } from "./cost";
import { liftSteps } from "./lift";
import { existsUnder, POWER_IDS, POWERS, powerFor } from "./powers";
import type { Psion } from "./schema";
import { tablesOf } from "./tables";
import { type Talent, talentLevels } from "./talents";

/** A power, or one weight of a lift, and the level that brings it. */
export type Rung = { use: Use; level: number };

export type Reach = {
  talent: Talent;
  level: number;
  /** The name of the device that grants the power. */
  device?: string;
  ranged: boolean;
  learned: Rung[];
  ahead: Rung[];
  /** Levels already attained whose weight the source has lost. */
  lost: number[];
};

const rungsOf = (psion: Psion, talent: Talent): Rung[] =>
  POWER_IDS.filter((power) => POWERS[power].talent === talent && existsUnder(psion.rules, power)).flatMap(
    (power): Rung[] =>
      POWERS[power].by === "weight"
        ? liftSteps(psion).map(({ level, kg }) => ({ use: { power, kg }, level }))
        : [{ use: { power }, level: powerFor(psion, power).level }],
  );

/** Each of the psion's talents, with the powers it gives now and those still to come. */
export function reachOf(psion: Psion): Reach[] {
  const { rangeCosts, lostLifts } = tablesOf(psion);
  const own = talentLevels(psion).map(([talent, level]) => {
    const rungs = rungsOf(psion, talent);
    return {
      talent,
      level,
      ranged: talent in rangeCosts,
      learned: rungs.filter((rung) => rung.level <= level),
      ahead: rungs.filter((rung) => rung.level > level),
      lost: talent === "telekinesis" ? lostLifts.filter((at) => at <= level) : [],
    };
  });
  const granted = psion.devices
    .filter(({ worn, kind }) => worn && kind !== "points")
    .map(({ id, name, power, level: strength }): Reach => {
      const { talent, by } = POWERS[power];
      const level = by === "weight" ? strength : powerFor(psion, power).level;
      const learned = rungsOf(psion, talent)
        .filter((rung) => rung.use.power === power && rung.level <= level)
        .map((rung) => ({ ...rung, use: { ...rung.use, device: id } }));
      const ranged = talent in rangeCosts;
      return { talent, level, device: name || `Device ${id}`, ranged, learned, ahead: [], lost: [] };
    });
  return [...own, ...granted];
}
