// The app's actions and forced retreats.
import { hitChance } from "../../attack";
import { heldBy } from "../../carried";
import { fighterAt } from "../../fight/fighters";
import type { Fight } from "../../fight/schema";
import { aimsOf, bystanders } from "../aim";
import { deedsOf, type MapDeed } from "../deeds";
import { gap, hasBody, type Piece, without } from "../field";
import type { Hex } from "../hexes";
import { inPhalanx, isBesideFoe, threatsAt } from "../positions";
import type { Push } from "../pushes";
import { pieceIn } from "../settle";
import {
  armsOf,
  best,
  figureSeenBy,
  frailty,
  knownTo,
  type MapAct,
  meritOf,
  sparesOf,
  woundsOf,
} from "./judging";

type Scored = [score: number, act: MapAct];

/** A blow worth less than this is hardly worth making. */
const FEEBLE = 0.12;

export function actingAct(fight: Fight, id: number): MapAct {
  const fighter = fighterAt(fight, id);
  const { side, figure, grapples, option } = fighter;
  const { field, foes } = knownTo(fight, side);
  const knows = (target: number) => target === grapples || foes.some((foe) => foe.id === target);
  const arms = armsOf(fight, fighter);
  const pressed = isBesideFoe(field, pieceIn(fight, id));
  const hasSpare = sparesOf(fight, fighter).length > 0;
  const attacks = aimsOf(fight, id).flatMap(({ target, plan }): Scored[] => {
    if (!plan || !knows(target)) return [];
    if (plan.kind !== "strike" && bystanders(fight, id, target).some((each) => each.side === side)) return [];
    // He throws only what he can spare, and only with a fair chance.
    if (plan.kind === "throw" && !(hasSpare && hitChance(plan) >= 0.5)) return [];
    return [[woundsOf(plan) * frailty(figureSeenBy(fight, side, target)), ["attack", { id, target }]]];
  });
  function rearming(owner: number, slot: number) {
    const item = fighterAt(fight, owner).figure.weapons[slot];
    if (!item || !meritOf(fight, fighter, item)) return 0;
    const merit = meritOf(fight, fighter, item) / 100;
    // A bow is good for one shot at close quarters.
    if (pressed && heldBy(figure, item, fight.rules).missile) return arms ? 0 : FEEBLE / 2;
    if (!arms) return 2 + merit;
    return pressed && arms.missile && owner === id ? merit : 0;
  }
  function scoreOf(deed: MapDeed) {
    switch (deed.is) {
      case "land":
        return 9 / (1 + threatsAt(field, deed.to, side).length);
      case "stand":
        return option === "stand" || figure.posture === "fallen" || !(arms || hasSpare) ? 3 : 0;
      case "kneel":
        return arms?.id === "persian-bow" && !pressed ? 1 : 0;
      case "ready":
        return rearming(id, deed.slot);
      case "pick-up":
        return rearming(deed.from, deed.slot);
      case "grapple":
        return knows(deed.target) && (!arms || arms.dagger) ? (arms ? 0.5 : FEEBLE) : 0;
      case "break-free":
        return figure.weapons.some((item) => meritOf(fight, fighter, item)) ? FEEBLE : 0;
      case "shield":
        return 0.002;
      case "defend":
        return 0.001;
      default:
        return 0;
    }
  }
  const deeds = deedsOf(fight, id).map(({ deed }): Scored => [scoreOf(deed), ["deed", { id, deed }]]);
  const waiting: Scored = [0, ["wait", { id }]];
  return (best([waiting, ...attacks, ...deeds], ([score]) => score) ?? waiting)[1];
}

/** A push helps if it may fell him, puts him on a body, breaks his ranks, or gives a pole room for a charge. */
export function pushingAct(fight: Fight, side: number, pushes: readonly Push[]): MapAct | undefined {
  const { field, foes } = knownTo(fight, side);
  const hasPole = ({ id }: Piece) => Number(Boolean(armsOf(fight, fighterAt(fight, id))?.pole));
  const choices = pushes.flatMap(({ id, target, to }): Scored[] => {
    const [striker, foe] = [pieceIn(fight, id), pieceIn(fight, target)];
    if (striker.side !== side || !foes.includes(foe)) return [];
    if (!to.length) return [[1, ["push", { id, target }]]];
    function gainOf(at: Hex) {
      const there = { ...foe, at };
      const room = gap(striker, there) - gap(striker, foe);
      const ranks = Number(inPhalanx(field, foe)) - Number(inPhalanx(without(field, foe), there));
      const edge =
        hasPole(striker) + striker.reach - hasPole(foe) - foe.reach - Number(Boolean(foe.missile)) * 9;
      const bodies = Number(hasBody(field, at)) - Number(hasBody(field, foe.at));
      return bodies + ranks + room * Math.sign(edge) * 1.5;
    }
    return to.map((at) => [gainOf(at), ["push", { id, target, to: at }]]);
  });
  const [gain = 0, act] = best(choices, ([score]) => score) ?? [];
  return gain > 0 ? act : undefined;
}
