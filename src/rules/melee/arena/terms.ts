import { plural } from "../../text";
import { fighterAt } from "../fight/fighters";
import type { Fight } from "../fight/schema";
import type { Aim } from "./aim";
import { fieldOf } from "./field";
import { isEngaged, pairOf } from "./positions";
import { pieceIn } from "./settle";

/** What the positions say of an attack, in words, besides the terms that change the number needed. */
export function mapTerms(fight: Fight, id: number, { target, situation, plan }: Aim): string {
  const { figure } = fighterAt(fight, id);
  if (figure.grappling) return "hand to hand";
  const field = fieldOf(fight);
  const { kind, facing, hexes, megahexes, charge, phalanx = figure.phalanx } = situation;
  const charges = plan?.weapon.pole && kind === "strike" && charge !== "none";
  return [
    `at his ${facing}`,
    kind === "shot" ? plural(megahexes, "megahex", "megahexes") : plural(hexes, "hex", "hexes"),
    isEngaged(field, pieceIn(fight, id)) ? "engaged" : "not engaged",
    charges && (charge === "charging" ? "in a charge" : "against a charge"),
    phalanx && `rank ${figure.rank}`,
    figure.pair !== "none" && `${figure.pair} of a pair`,
    facing === "front" && pairOf(field, pieceIn(fight, target)) && "foe in an Assyrian pair",
  ]
    .filter(Boolean)
    .join(", ");
}
