// What a figure may do in his action, and what the map says of each attack.
import { plural } from "../../text";
import { fighterAt } from "../fight/fighters";
import type { Fight, Fighter, Option } from "../fight/schema";
import { objection } from "../objection";
import { canPlan, type Plan, planAttack } from "../plan";
import { type AttackKind, attackKinds, type Cover, MAX_RANGE, type Situation, targetOf } from "../situation";
import { movement } from "../stats";
import { distanceTo, type Field, fieldOf, hasBody, hexesOf, isBody, once, type Piece } from "./field";
import { entering, type Hex, megahexes, neighbours, sameHex, zoneOf } from "./hexes";
import { type Deed, keepsLimit, OPTION_RULES, optionsFor } from "./options";
import { canStrike, inTheWay, isEngaged, pairOf, rearPikesOn, strikeHexes, zoneAround } from "./positions";
import { pieceIn } from "./settle";

const STILL = { steps: 0, cost: 0, shift: true };

/** The option that he moved under, and those of his present list whose limit he kept. */
export function openOptions(fight: Fight, { id, figure, option, move }: Fighter): Option[] {
  const engaged = isEngaged(fieldOf(fight), pieceIn(fight, id));
  const { value: ma } = movement(figure, fight.rules);
  const kept = optionsFor(engaged).filter((each) => keepsLimit(move ?? STILL, each, ma));
  return [...new Set([...(option ? [option === "missile" && engaged ? "last-shot" : option] : []), ...kept])];
}

const deedsIn = once((fight: Fight) =>
  once((fighter: Fighter) => openOptions(fight, fighter).flatMap((option) => OPTION_RULES[option].allows)),
);

export const deedsOpen = (fight: Fight, fighter: Fighter): Deed[] => deedsIn(fight)(fighter);

/** Whether a pole would strike in a charge, or against one. A choked-up strike does neither. */
export function chargeBetween(fight: Fight, id: number, target: number): Situation["charge"] {
  const { figure, move, began, spot } = fighterAt(fight, id);
  if (figure.chokeUp || figure.grappling) return "none";
  if (move?.charged.includes(target) && (move.straight || fight.rules.edition !== "legacy"))
    return "charging";
  const kept = !move?.steps && !(began && spot && !sameHex(began.at, spot.at));
  return kept && fighterAt(fight, target).move?.charged.includes(id) ? "standing" : "none";
}

function coverFrom(field: Field, target: Piece, from: Hex): Cover {
  if (pairOf(field, target) && zoneAround(target, from) === "front")
    return target.pairs === "pikeman" ? "prone" : "kneeling";
  const behindBody = neighbours(target.at).some(
    (hex) => hasBody(field, hex) && !sameHex(hex, from) && entering(from, target.at, hex) !== undefined,
  );
  if (!behindBody || target.posture === "standing") return "none";
  return target.posture === "kneeling" ? "kneeling" : "prone";
}

/** The target's hex that is nearest to a point. */
export const hexAimedAt = (target: Piece, from: Hex) =>
  hexesOf(target).find((hex) => distanceTo({ at: hex, facing: 0 }, from) === distanceTo(target, from)) ??
  target.at;

/** All that the positions say of one attack. */
export function situationOf(fight: Fight, id: number, target: number, kind: AttackKind): Situation {
  const field = fieldOf(fight);
  const [attacker, foe] = [pieceIn(fight, id), pieceIn(fight, target)];
  return {
    kind,
    facing: zoneAround(foe, attacker.at),
    hexes: Math.min(MAX_RANGE, distanceTo(foe, attacker.at) || 1),
    megahexes: megahexes(attacker.at, hexAimedAt(foe, attacker.at)),
    charge: kind === "strike" ? chargeBetween(fight, id, target) : "none",
    modifier: 0,
    cover: kind === "shot" ? coverFrom(field, foe, attacker.at) : "none",
    rearPikes: kind === "strike" ? rearPikesOn(field, foe, attacker) : 0,
  };
}

const isAhead = ({ at, facing, rides }: Piece, foe: Piece) =>
  rides !== undefined || hexesOf(foe).some((hex) => zoneOf(at, facing, hex) === "front");

function mapObjection(fight: Fight, fighter: Fighter, target: number, kind: AttackKind) {
  const [attacker, foe] = [pieceIn(fight, fighter.id), pieceIn(fight, target)];
  if (isBody(foe)) return "That foe is out of the fight.";
  if (fighter.grapples)
    return fighter.grapples === target ? undefined : "Hand to hand, he can attack only that foe.";
  if (!deedsOpen(fight, fighter).includes(kind))
    return `He has moved ${plural(fighter.move?.steps ?? 0, "hex", "hexes")}, and cannot also ${kind === "shot" ? "shoot" : kind}.`;
  if (kind === "strike")
    return canStrike(fieldOf(fight), attacker, foe)
      ? undefined
      : "That foe is not in a hex that he strikes into.";
  return isAhead(attacker, foe) ? undefined : "That foe is not in front of him.";
}

export type Aim = {
  target: number;
  situation: Situation;
  /** Left out if he has nothing to attack with. */
  plan?: Plan;
  /** Why the rules forbid it, if they do. */
  objection?: string;
};

/** One attack. Left out, its kind is a strike where he can make one, and otherwise a throw or a shot. */
export function aimAt(
  fight: Fight,
  id: number,
  target: number,
  kind?: AttackKind,
  overrules?: Partial<Situation>,
): Aim {
  const { rules } = fight;
  const fighter = fighterAt(fight, id);
  const { figure } = fighter;
  const kinds = attackKinds(figure, rules);
  const chosen = kind ?? kinds.find((each) => !mapObjection(fight, fighter, target, each)) ?? kinds[0];
  const situation = { ...situationOf(fight, id, target, chosen), ...overrules };
  const foe = targetOf(fighterAt(fight, target).figure, rules);
  return {
    target,
    situation,
    plan: canPlan(figure, rules) ? planAttack(figure, foe, situation, rules) : undefined,
    objection: objection(figure, foe, situation, rules) ?? mapObjection(fight, fighter, target, chosen),
  };
}

/** The foes at whom he might aim. It is quick, and `aimAt` has the last word. */
function marksOf(fight: Fight, id: number): Piece[] {
  const fighter = fighterAt(fight, id);
  const field = fieldOf(fight);
  if (fighter.grapples) return [pieceIn(fight, fighter.grapples)];
  const deeds = deedsOpen(fight, fighter);
  const kinds = attackKinds(fighter.figure, fight.rules).filter((kind) => deeds.includes(kind));
  if (!kinds.length || !canPlan(fighter.figure, fight.rules)) return [];
  const attacker = pieceIn(fight, id);
  const struck = strikeHexes(field, attacker);
  const flies = kinds.some((kind) => kind !== "strike");
  return field.pieces.filter(
    (foe) =>
      foe.side !== fighter.side &&
      !isBody(foe) &&
      (struck.some((hex) => !distanceTo(foe, hex)) || (flies && isAhead(attacker, foe))),
  );
}

/** Every attack on a foe that the rules allow him now. */
export const aimsOf = (fight: Fight, id: number): Aim[] =>
  marksOf(fight, id)
    .map((foe) => aimAt(fight, id, foe.id))
    .filter((aim) => !aim.objection);

export const hasAim = (fight: Fight, id: number) =>
  marksOf(fight, id).some((foe) => !aimAt(fight, id, foe.id).objection);

/** Those whom a shot or a throw must pass. */
export function bystanders(fight: Fight, id: number, target: number) {
  const [attacker, foe] = [pieceIn(fight, id), pieceIn(fight, target)];
  return inTheWay(fieldOf(fight), attacker, foe, hexAimedAt(foe, attacker.at));
}
