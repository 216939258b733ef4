import { prepare } from "../../../../src/rules/action";
import { aimAt } from "../../../../src/rules/melee/arena/aim";
import { deedsOf } from "../../../../src/rules/melee/arena/deeds";
import { fieldOf } from "../../../../src/rules/melee/arena/field";
import { isEngaged } from "../../../../src/rules/melee/arena/positions";
import { onMap, pieceIn } from "../../../../src/rules/melee/arena/settle";
import { stageOf } from "../../../../src/rules/melee/arena/stage";
import { fightActions } from "../../../../src/rules/melee/fight/actions";
import { fighterAt } from "../../../../src/rules/melee/fight/fighters";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { newFight } from "../../../../src/rules/melee/fight/sides";
import { newFigure } from "../../../../src/rules/melee/kit";
import { rollWith } from "../../../../src/rules/procedure";
import { OWNER } from "../../../../src/rules/seat";
import { seededDie } from "../../../../src/rules/seeded";
import { actOn } from "../../../support/arena";

const { rules } = newFight();

export const one = (people, at, facing, figure = {}) => ({
  figure: { ...newFigure(people, rules), ...figure },
  spot: { at, facing },
});

/** ST 15, DX 12 and MA 10, with no armour, and the first of these weapons ready. */
export const man = (weapons, at, facing, figure = {}) =>
  one("custom", at, facing, {
    st: 15,
    weapons: weapons.split(" ").map((id, slot) => ({ id, ready: !slot, broken: false })),
    ...figure,
  });

export const sword = (at, facing, figure = {}) => man("shortsword dagger", at, facing, figure);
export const pike = (at, facing, extension = 0, figure = {}) =>
  man("hoplite-pike shortsword", at, facing, { extension, ...figure });
export const bow = (at, facing, figure = {}) => man("longbow shortsword", at, facing, figure);
/** A foe too far off to matter. */
export const far = sword([0, -8], 3);
export const body = (at) => sword(at, 0, { hits: 30 });

/** An elephant that is to be figure 10, and its five riders. */
export function elephant(at, facing) {
  const { crew, ...figure } = newFigure("elephant", rules);
  return [{ figure, spot: { at, facing } }, ...crew.map((rider) => ({ figure: rider, rides: 10 }))];
}

/** A first turn in which the sides move in the order given. The first's men are 10, 11…, and the second's 20, 21…. */
export function arena(sides, { edition = "classic", radius = 8 } = {}) {
  const ids = sides.map((_, at) => at + 1);
  return onMap({
    ...newFight(),
    rules: { ...rules, edition },
    sides: ids.map((id) => ({ id, name: "" })),
    arena: { radius },
    turn: 1,
    nextId: 100,
    fighters: ids.flatMap((side) =>
      sides[side - 1].map((each, at) => ({
        id: side * 10 + at,
        side,
        revealed: true,
        tie: [],
        began: each.spot,
        ...each,
      })),
    ),
    initiative: { ranking: ids, places: [...ids.keys()], moved: [] },
  });
}

/** One of the map's actions. With no faces given, any dice are seeded. */
export function act(fight, name, args, faces) {
  const { after } = actOn(fight, name, args, faces ?? seededDie(1));
  fightSchema.parse(after);
  return after;
}

/** One of a fight's plain actions, as a figure's details make it. */
export const plain = (fight, name, args) =>
  onMap(rollWith(prepare(fightActions, fight, OWNER, name, args).start(), seededDie(1)).after);

export const go = (fight, id, to, more = {}) => act(fight, "move", { id, to, ...more });
export const sideDone = (fight) => act(fight, "endMove", { side: stageOf(fight).side });
export const allMoved = (fight) => (stageOf(fight).is === "moving" ? allMoved(sideDone(fight)) : fight);
export const allActed = (fight) =>
  stageOf(fight).is === "acting" ? allActed(act(fight, "wait", { id: stageOf(fight).id })) : fight;

/** The next turn, with the first side to move first. */
export const nextTurn = (fight) =>
  act(act(fight, "openTurn", { ending: fight.turn }, [6, 1]), "takePlace", { side: 1, place: 0 });

export const attack = (fight, id, target, faces, more = {}) =>
  act(fight, "attack", { id, target, ...more }, faces);
export const deed = (fight, id, what, faces) => act(fight, "deed", { id, deed: what }, faces);

export const MISS = [5, 5, 6];
export const HIT = [2, 2, 2];

export const figureOf = (fight, id) => fighterAt(fight, id).figure;
export const engaged = (fight, id) => isEngaged(fieldOf(fight), pieceIn(fight, id));
export const spotOf = (fight, id) => fighterAt(fight, id).spot;
export const deedsFor = (fight, id) => [...new Set(deedsOf(fight, id).map(({ deed }) => deed.is))];

/** The terms of an attack's number, but for the DX that it starts from. */
export const termsOf = (fight, id, target, kind, overrules) =>
  Object.fromEntries(
    aimAt(fight, id, target, kind, overrules)
      .plan.needed.terms.slice(1)
      .map(({ label, amount }) => [label, amount]),
  );
