import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { plural, unsigned } from "../text";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { adjDX } from "./stats";
import { takeHits } from "./wounds";

export const ELEPHANT = { iq: 6, hexes: 4 };
const FALL_ADDS = -3;

export function riderAt({ crew }: Figure, at: number): Figure {
  const rider = crew?.[at];
  if (!rider) throw new Refusal("That rider is no longer there.");
  return rider;
}

export function withRider<F extends Figure>(figure: F, at: number, rider: Figure): F {
  if (rider.crew) throw new Refusal("An elephant cannot ride an elephant.");
  return { ...figure, crew: figure.crew?.with(at, rider) };
}

/** A rider hits the ground. Armour is no help. */
export function* fall<F extends Figure>(rider: F, rules: HouseRules): Procedure<Report<F>> {
  if (rider.mount === "none") throw new Refusal("He is already on the ground.");
  const name = rider.name.trim() || "The rider";
  const needed = adjDX(rider, rules).value;
  const roll = yield { dice: 3, why: `${name} falls: ${unsigned(needed)} or less to land unhurt` };
  const down: F = { ...rider, mount: "none", posture: "fallen", guard: "none" };
  const line = `${name} fell and rolled ${roll} against ${unsigned(needed)}`;
  const detail = `${name} rolled ${roll}, needing ${unsigned(needed)}`;
  if (roll <= needed) return headed(report(down, `${line}: unhurt.`), "Lands unhurt", detail);
  const die = yield { dice: 1, why: "Damage from the fall, 1d−3, before the adds" };
  const hits = Math.max(0, die + FALL_ADDS);
  const { after, log } = takeHits(down, hits, rules);
  const verdict = hits ? `Falls hard: ${plural(hits, "hit")}` : "Lands unhurt";
  return headed(report(after, `${line}, then ${die} on 1d−3.`, ...log), verdict, detail);
}
