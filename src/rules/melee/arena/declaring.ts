import type { Fight, Fighter, Option } from "../fight/schema";
import { movement } from "../stats";
import { guardObjection } from "../turn";
import { lyingWeapons } from "./deeds";
import { distanceTo, fieldOf } from "./field";
import { openingOptions } from "./moving";
import { keepsLimit, optionsFor } from "./options";
import { isEngaged } from "./positions";
import { pieceIn } from "./settle";

export const STILL = { steps: 0, cost: 0, shift: true, straight: false, charged: [] };

const USUAL: Option[] = ["last-shot", "missile", "shift", "charge", "move", "ready"];

/** The list that his move began with, and then his present one. More than a shift while engaged was closing on a pike. */
function listsOf(fight: Fight, { id, move }: Fighter): Option[] {
  const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
  if (!move?.steps) return openingOptions(field, piece);
  const closed = move.engaged && !move.shift ? (["move", "charge"] as const) : [];
  return [...optionsFor(Boolean(move.engaged)), ...closed, ...optionsFor(isEngaged(field, piece))];
}

/** Those of his lists whose limit he has kept, and that are of use to him. The first leaves him free to attack, if any does. */
export function optionsToDeclare(fight: Fight, fighter: Fighter): Option[] {
  const { id, figure, move, shieldLies } = fighter;
  const piece = pieceIn(fight, id);
  if (figure.grappling || (figure.turn.acted && figure.guard === "none")) return [];
  const { value: ma } = movement(figure, fight.rules);
  const kept = listsOf(fight, fighter).filter((option) => keepsLimit(move ?? STILL, option, ma));
  const afoot = piece.rides === undefined && !piece.big;
  const spare = figure.weapons.some(({ ready, broken, lost }) => !ready && !broken && !lost);
  const useful: Partial<Record<Option, boolean>> = {
    dodge: !guardObjection(figure, "dodge", fight.rules),
    defend: !guardObjection(figure, "defend", fight.rules),
    drop: afoot && figure.posture === "standing",
    ready: spare || (figure.shield !== "none" && !shieldLies),
    "change-weapon": spare,
    disengage: figure.posture === "standing",
    stand: figure.posture !== "standing",
    "pick-up":
      afoot &&
      [...lyingWeapons(fight), { at: shieldLies }].some(({ at }) => at && distanceTo(piece, at) <= 1),
  };
  const usual = USUAL.slice(piece.missile ? 0 : 2).filter((option) => kept.includes(option));
  return [...new Set([...usual.slice(0, 1), ...kept.filter((option) => useful[option])])];
}
