// The move of a figure, or of a phalanx in step.

import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { readyWeapon } from "../carried";
import { discreet } from "../fight/acts";
import { amend, fighterAt } from "../fight/fighters";
import { checkMoving } from "../fight/initiative";
import { nameOf } from "../fight/joining";
import type { Fight, Fighter, Option } from "../fight/schema";
import { isFighting } from "../fight/sides";
import { inSight } from "../fight/sight";
import { extend } from "../reach";
import { setGuard } from "../turn";
import { armChokeUps } from "./choke-up";
import { sensibleFacing } from "./facing";
import { fieldOf, gap, isBody, type Piece } from "./field";
import { type Hex, keyOf, minus, plus } from "./hexes";
import { bodyOf, canMove, facingsOf, moverOf } from "./movers";
import { type End, endsOf, reachOf } from "./moving";
import { OPTION_RULES } from "./options";
import { isBesideFoe, isEngaged } from "./positions";
import { pieceIn } from "./settle";
import { pushAside } from "./shoving";

export { bodyReach, canMove, facingsOf, moverOf } from "./movers";

/**
 * Records a move that is known to be legal. Next to a foe, his pike comes in. The men of a phalanx share the `field`
 * on which their moves were judged, so that its threats are worked out once.
 */
function arrive(
  fight: Fight,
  from: Piece,
  end: End,
  facing: number,
  option: Option,
  field = fieldOf(fight),
): Fight {
  const { id } = from;
  const fighter = fighterAt(fight, id);
  const to = { ...from, at: end.at, facing };
  const began = ({ id, at, facing, big }: Piece) => ({ at, facing, big, ...fighterAt(fight, id).began });
  const charged = end.steps
    ? field.pieces.filter(
        (foe) =>
          foe.side !== from.side &&
          !isBody(foe) &&
          gap(to, foe) < gap(from, foe) &&
          gap(began(from), began(foe)) > 1,
      )
    : [];
  const { steps, cost, shift, straight } = end;
  const figure =
    !from.choked && isBesideFoe(field, to) ? { ...fighter.figure, extension: 0 } : fighter.figure;
  return amend(fight, id, {
    spot: { at: end.at, facing },
    option,
    move: {
      steps,
      cost,
      shift,
      straight,
      charged: charged.map((foe) => foe.id),
      ...(isEngaged(field, from) && { engaged: true }),
    },
    figure: option === "dodge" || option === "defend" ? setGuard(figure, option, fight.rules) : figure,
  });
}

function checkCanMove(fight: Fight, fighter: Fighter) {
  checkMoving(fight, fighter.side);
  if (!canMove(fight, fighter))
    throw new Refusal(`${nameOf(fighter)} ${fighter.move ? "has moved already" : "cannot move now"}.`);
}

function withExtension(fight: Fight, id: number, extension: number | undefined): Fight {
  const { figure } = fighterAt(fight, id);
  if (extension === undefined || extension === figure.extension) return fight;
  if (extension && isBesideFoe(fieldOf(fight), pieceIn(fight, id)))
    throw new Refusal("Next to a foe, a pike is held close.");
  if (figure.posture === "prone" || figure.posture === "fallen")
    throw new Refusal("He must be upright to level a pike.");
  return amend(fight, id, { figure: extend(figure, extension, fight.rules) });
}

function checkFacing(fight: Fight, id: number, facing: number, end: Pick<End, "facings">) {
  if (!facingsOf(fight, id, end).includes(facing))
    throw new Refusal(
      end.facings
        ? "The elephant has no room to turn that way."
        : "The pikeman of a pair turns by one facing a turn.",
    );
}

export type Going = { to: Hex; facing?: number; option?: Option; extension?: number; aside?: readonly Hex[] };

export function* move(
  fight: Fight,
  id: number,
  { to, aside = [], ...going }: Going,
): Procedure<Report<Fight>> {
  const fighter = fighterAt(fight, id);
  checkCanMove(fight, fighter);
  const field = fieldOf(fight);
  const piece = pieceIn(fight, id);
  const mover = moverOf(fight, fighter);
  const usual = going.option ? undefined : reachOf(field, piece, mover, to).get(keyOf(to));
  const option = going.option ?? usual?.option;
  const end = usual ?? (option && endsOf(field, piece, mover, option).get(keyOf(to)));
  if (!end || !option)
    throw new Refusal(
      `${nameOf(fighter)} cannot reach that hex${option ? ` and ${OPTION_RULES[option].name.toLowerCase()}` : ""}.`,
    );
  const facing = going.facing ?? sensibleFacing(field, piece, { at: to, facings: facingsOf(fight, id, end) });
  checkFacing(fight, id, facing, end);
  const pushed = yield* pushAside(fight, { ...piece, at: to, facing }, end.onto ?? [], aside);
  const there = withExtension(arrive(pushed.after, piece, end, facing, option), id, going.extension);
  const armed = armChokeUps(
    there,
    [id],
    end.onto?.map((foe) => foe.id),
  );
  const went = end.steps ? `moved ${plural(end.steps, "hex", "hexes")}` : "stood his ground";
  const made = report(armed.after, `${nameOf(fighter)} ${went}.`, ...pushed.log, ...armed.log);
  const choked = armed.after.fighters.some(
    (each) => inSight(fight, each) && each.figure.chokeUp > fighterAt(there, each.id).figure.chokeUp,
  );
  const verdict = choked ? "Inside the pikes" : end.onto ? "Tramples through" : "Moved";
  // The strip has one line, so those who were shoved take the place of the distance.
  const shoved = end.onto
    ?.map((foe) => fighterAt(armed.after, foe.id))
    .filter((foe) => inSight(fight, foe))
    .map((foe) => `${nameOf(foe)} ${foe.figure.posture === "fallen" ? "fell" : "pushed aside"}`);
  return discreet(fight, [id], headed(made, verdict, shoved?.join(", ") || `${nameOf(fighter)} ${went}`));
}

/** Moves his phalanx in step, so that he ends in `to`. All keep their facing. */
export function moveBody(fight: Fight, id: number, to: Hex): Report<Fight> {
  const fighter = fighterAt(fight, id);
  checkCanMove(fight, fighter);
  const offset = minus(to, pieceIn(fight, id).at);
  const body = bodyOf(fight, id, offset);
  let after = fight;
  for (const { man, reach, clear } of body) {
    const end = reach.get(keyOf(plus(man.at, offset)));
    if (!end) throw new Refusal("Not every man of the phalanx can get there.");
    after = arrive(after, man, end, man.facing, end.option, clear);
  }
  const armed = armChokeUps(
    after,
    body.map(({ man }) => man.id),
  );
  const line = `${nameOf(fighter)}’s phalanx moved ${plural(fighterAt(after, id).move?.steps ?? 0, "hex", "hexes")}`;
  return discreet(fight, [id], headed(report(armed.after, `${line}.`, ...armed.log), "Phalanx moves", line));
}

/** Turns a figure, or sets his pike, at any time in his side's move. */
export function face(
  fight: Fight,
  id: number,
  { facing, extension }: Pick<Going, "facing" | "extension">,
): Report<Fight> {
  const fighter = fighterAt(fight, id);
  checkMoving(fight, fighter.side);
  if (!isFighting(fight, fighter)) throw new Refusal(`${nameOf(fighter)} is out of the fight.`);
  const piece = pieceIn(fight, id);
  const still = piece.big
    ? endsOf(fieldOf(fight), piece, { ma: 0 }, "stand").get(keyOf(piece.at))
    : undefined;
  checkFacing(fight, id, facing ?? piece.facing, still ?? {});
  // An elephant's turn changes its hexes, so an engaged one could otherwise turn itself free and then walk off.
  const shifts = still && !fighter.move && isEngaged(fieldOf(fight), piece);
  const after = withExtension(
    shifts
      ? arrive(fight, piece, still, facing ?? piece.facing, fighter.option ?? "shift")
      : amend(fight, id, { spot: { at: piece.at, facing: facing ?? piece.facing } }),
    id,
    extension,
  );
  const held = `held the ${readyWeapon(fighter.figure, fight.rules)?.name} at ${plural(extension ?? 0, "extra hex", "extra hexes")}`;
  const armed = armChokeUps(after, piece.big ? [id] : []);
  return report(
    armed.after,
    `${nameOf(fighter)} ${extension === undefined ? "turned" : held}.`,
    ...armed.log,
  );
}
