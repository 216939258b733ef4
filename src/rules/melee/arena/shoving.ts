import type { Procedure } from "../../procedure";
import { type Line, Refusal, type Report, report } from "../../report";
import { unsigned } from "../../text";
import { rollFalls } from "../fight/acts";
import { amend, fighterAt, withFigure } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import { speedOf } from "../fight/order";
import type { Fight } from "../fight/schema";
import { fieldOf, type Piece } from "./field";
import type { Hex } from "./hexes";
import { placesAside } from "./walks";

/** He falls on 3d over his adjDX. */
export function* keepFeet(fight: Fight, id: number, why: string): Procedure<Report<Fight>> {
  const fighter = fighterAt(fight, id);
  const needed = speedOf(fight, fighter);
  const roll = yield { dice: 3, why: `${nameOf(fighter)} is ${why}: ${unsigned(needed)} or less to stay up` };
  const line = `${nameOf(fighter)} rolled ${roll}, needing ${unsigned(needed)}, and ${roll > needed ? "fell" : "stayed up"}.`;
  if (roll <= needed) return report(fight, line);
  return yield* rollFalls(
    report(withFigure(fight, id, { ...fighter.figure, posture: "fallen", guard: "none" }), line),
  );
}

/** Puts each foe that an elephant steps onto in a vacant neighbour: the one given, or else the first. */
export function* pushAside(
  fight: Fight,
  elephant: Piece,
  foes: readonly Piece[],
  given: readonly Hex[],
): Procedure<Report<Fight>> {
  const places = placesAside(fieldOf(fight), elephant, foes, given);
  if (!places) throw new Refusal("Each foe that the elephant steps onto needs a vacant hex next to him.");
  let after = fight;
  const log: Line[] = [];
  for (const [at, foe] of foes.entries()) {
    const to = places[at] ?? foe.at;
    const made = yield* keepFeet(
      amend(after, foe.id, { spot: { at: to, facing: foe.facing } }),
      foe.id,
      "pushed aside",
    );
    after = made.after;
    log.push(...made.log);
  }
  return report(after, ...log);
}
