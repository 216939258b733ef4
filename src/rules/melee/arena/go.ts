// What one figure can do now, as plain JSON. It is apart from `mapView`, so that a screen works it out for one figure alone.

import { explain } from "../../derived";
import { isOwner, plays, type Seat } from "../../seat";
import { signed } from "../../text";
import { hitChance } from "../attack";
import { readyWeapon } from "../carried";
import { fighterAt } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight, Fighter, Option } from "../fight/schema";
import { remedyFor } from "../remedy";
import { type AttackKind, attackKinds } from "../situation";
import { type Aim, aimAt, aimsOf, bystanders } from "./aim";
import { optionsToDeclare } from "./declaring";
import { deedsOf, type Offer } from "./deeds";
import { distanceTo, fieldOf, hexesOf, isUpright, isVacant, without } from "./field";
import { type Hex, neighbours, sameHex } from "./hexes";
import { bodyReach, canMove, facingsOf, moverOf } from "./movers";
import { type End, endsOf, reachOf } from "./moving";
import { isBesideFoe, phalanxOf, strikeHexes } from "./positions";
import { pieceIn } from "./settle";
import { mapTerms } from "./terms";
import { knownTo } from "./view";

/** Hexes that leave him the same to do. */
export type Band = { grade: 0 | 1 | 2 | 3; name: string; hexes: Hex[] };

export type Moving = {
  /** Where he can go alone, or with his phalanx. Only the second is given unless he is asked for `alone`. */
  reach?: Band[];
  body?: Band[];
  /** For each hex where an elephant steps onto foes, the hexes into which each of them can be pushed. */
  tramples: { to: Hex; foes: { name: string; hexes: Hex[] }[] }[];
  facings?: number[];
  extension: number;
  /** The farthest that he can hold his pike out. */
  most: number;
  option?: Option;
  options: Option[];
};

export type Attack = {
  target: number;
  kind: AttackKind;
  needed: number;
  dice: number;
  chance: number;
  /** The terms of the number, the last of them, and those whom a missile must pass. */
  terms: string;
  last: string;
  past: string[];
};

export type Acting = {
  weapon: string;
  /** Off, it is not yet his go, and he can only raise a guard. */
  hasGo: boolean;
  /** The best first. */
  attacks: Attack[];
  deeds: Offer[];
  /** The label of the deed that he declared, or that he needs before he can attack. */
  due?: string;
};

export type Go = { id: number; about: string; moving?: Moving; acting?: Acting };

function bandsOf(reach: Map<number, End & { option: Option }>, missile = false): Band[] {
  const gradeOf = ({ option, onto }: End & { option: Option }) =>
    onto
      ? 3
      : option === "move"
        ? 2
        : Number(option === "ready" || Boolean(missile && !/shot|missile/.test(option)));
  const ends = [...reach.values()].filter(({ steps }) => steps);
  const names = [missile ? "Can shoot" : "Can attack", "Can act", "Move only", "Tramples"];
  return ([0, 1, 2, 3] as const)
    .map((grade) => ({
      grade,
      name: names[grade] ?? "",
      hexes: ends.filter((end) => gradeOf(end) === grade).map(({ at }) => at),
    }))
    .filter(({ hexes }) => hexes.length);
}

function movingOf(fight: Fight, fighter: Fighter, seat: Seat, alone: boolean): Moving {
  const { id, figure } = fighter;
  const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
  const free = canMove(fight, fighter);
  const men = free ? phalanxOf(field, piece) : [];
  const inStep = men[1] && men.every((man) => plays(seat, man.id)) ? bodyReach(fight, id) : undefined;
  const bands = inStep && bandsOf(inStep);
  const body = bands?.[0] && bands;
  const reach = free && (alone || !body) ? reachOf(field, piece, moverOf(fight, fighter)) : undefined;
  const asideFrom = (end: End, from: Hex) =>
    neighbours(from).filter(
      (hex) =>
        isVacant(without(field, piece), hex) &&
        !hexesOf({ at: end.at, facing: end.facings?.[0] ?? 0, big: true }).some((own) => sameHex(own, hex)),
    );
  const [still] = piece.big ? endsOf(field, piece, { ma: 0 }, "stand").values() : [];
  const options = optionsToDeclare(fight, fighter);
  const held = piece.choked || !isUpright(piece) || piece.rides !== undefined || isBesideFoe(field, piece);
  return {
    reach: reach && bandsOf(reach, piece.missile),
    body,
    tramples: [...(reach?.values() ?? [])].flatMap((end) =>
      end.onto
        ? {
            to: end.at,
            foes: end.onto.map((foe) => ({
              name: nameOf(fighterAt(fight, foe.id)),
              hexes: asideFrom(end, foe.at),
            })),
          }
        : [],
    ),
    facings: [...facingsOf(fight, id, still ?? {})],
    extension: figure.extension,
    most: held ? 0 : piece.reach,
    option: options.find((each) => each === fighter.option) ?? options[0],
    options,
  };
}

const GUARDS = ["dodge", "defend"];

/** The deeds that carry out an option or a remedy, where their names differ. */
const DEEDS_FOR: Record<string, string[]> = {
  drop: ["kneel"],
  ready: ["ready", "shield"],
  "change-weapon": ["ready"],
  standUp: ["stand"],
  pickUp: ["pick-up"],
  posture: ["kneel"],
  stance: ["pick-up", "grapple"],
};

/** The owner finds a far throw in any foe's terms, so for one who can strike they are not all worked out. */
function aimsFor(fight: Fight, id: number, seat: Seat) {
  const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
  const near = isOwner(seat) ? strikeHexes(field, piece) : [];
  const aims = field.pieces
    .filter((foe) => foe.side !== piece.side && near.some((hex) => !distanceTo(foe, hex)))
    .map((foe) => aimAt(fight, id, foe.id))
    .filter(({ objection }) => !objection);
  return aims[0] && !fighterAt(fight, id).grapples ? aims : aimsOf(fight, id);
}

function actingOf(
  fight: Fight,
  fighter: Fighter,
  seat: Seat,
  hasGo: boolean,
  refOf: (id: number) => number,
): Acting {
  const { id, figure } = fighter;
  const named = (other: number) => nameOf(fighterAt(fight, other));
  const attackOf = (aim: Aim) => {
    const { target, situation, plan, objection } = aim;
    if (!plan || objection) return [];
    const { needed, kind, dice } = plan;
    const last = needed.terms.slice(1).at(-1);
    return {
      target: refOf(target),
      kind,
      needed: needed.value,
      dice,
      chance: hitChance(plan),
      terms: `${explain(needed)}; ${mapTerms(fight, id, aim)}`,
      last: last ? `${last.label} ${signed(last.amount)}` : situation.facing,
      past: kind === "strike" ? [] : bystanders(fight, id, target).map((each) => named(each.id)),
    };
  };
  const throws = attackKinds(figure, fight.rules).includes("throw");
  const attacks = (hasGo ? aimsFor(fight, id, seat) : [])
    .flatMap((aim) =>
      throws && aim.plan?.kind === "strike" ? [aim, aimAt(fight, id, aim.target, "throw")] : aim,
    )
    .flatMap(attackOf);
  const last = refOf(fighter.target ?? 0);
  // Each merit outweighs all that follow it.
  const merit = ({ kind, past, chance, target }: Attack) =>
    Number(kind !== "throw") * 4 + Number(!past.length) * 2 + chance + Number(target === last) / 1e6;
  const deeds = deedsOf(fight, id)
    .filter(({ deed }) => hasGo || GUARDS.includes(deed.is))
    .map(({ label, deed }): Offer => {
      if (deed.is === "grapple")
        return { label: `${label}: ${named(deed.target)}`, deed: { ...deed, target: refOf(deed.target) } };
      return { label, deed: deed.is === "pick-up" ? { ...deed, from: refOf(deed.from) } : deed };
    });
  const wants = ["land", fighter.option, !attacks[0] && remedyFor(figure, fight.rules)?.name].flatMap(
    (name) => (name ? (DEEDS_FOR[name] ?? name) : []),
  );
  return {
    weapon: readyWeapon(figure, fight.rules)?.name ?? "unarmed",
    hasGo,
    attacks: attacks.sort((a, b) => merit(b) - merit(a)),
    deeds,
    due: wants.flatMap((is) => deeds.find(({ deed }) => deed.is === is)?.label ?? [])[0],
  };
}

/** `id` is a real id, of a figure that `mapView` says the seat plays. The owner's figures can act out of order. */
export function goOf(value: Fight, seat: Seat, id: number, alone = true): Go {
  const { fight, stage, refOf } = knownTo(value, seat);
  const fighter = fighterAt(fight, id);
  const { phalanx, rank } = fighter.figure;
  const hasGo = isOwner(seat) || (stage.is === "acting" && stage.id === id);
  return {
    id: refOf(id),
    about: phalanx ? `rank ${rank}` : "",
    ...(stage.is === "moving"
      ? { moving: movingOf(fight, fighter, seat, alone) }
      : { acting: actingOf(fight, fighter, seat, hasGo, refOf) }),
  };
}
