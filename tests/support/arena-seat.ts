// Plays a seat on a map from its view alone, as its screen does.
import { distance } from "../../src/rules/melee/arena/hexes";
import { FIGURE_KEYS } from "../../src/rules/melee/arena/seat-map";

/** A request's arguments, with each figure given as he is seen. */
export const asSeen = (view, args) =>
  JSON.parse(JSON.stringify(args), (key, number) =>
    FIGURE_KEYS.includes(key) ? { number, name: view.faces.find(({ id }) => id === number).name } : number,
  );

function choice({ stage, side, places, next, goes, pushes, field }) {
  const { moving, acting } = goes.find(({ id }) => id === next) ?? {};
  if (stage === "choosing") return side && ["takePlace", { side, place: places[0] }];
  if (stage === "moving") {
    const foes = field.pieces.filter((each) => each.side !== side && each.posture !== "body");
    const gap = (hex) => Math.min(...foes.map(({ at }) => distance(at, hex)));
    const bands = (moving?.body ?? moving?.reach ?? []).filter(({ grade }) => grade !== 2);
    const [to] = bands.flatMap(({ hexes }) => hexes).sort((a, b) => gap(a) - gap(b));
    return to ? [moving.body ? "moveBody" : "move", { id: next, to }] : side && ["endMove", { side }];
  }
  if (acting) {
    const [attack] = acting.attacks;
    return attack
      ? ["attack", { id: next, target: attack.target, kind: attack.kind }]
      : ["wait", { id: next }];
  }
  const [push] = pushes;
  return push && ["push", { id: push.id, target: push.target, to: push.to[0] }];
}

/** The request of a player who closes with the foe and attacks, if play waits for her. */
export function eagerRequest(view) {
  const [name, args] = choice(view) || [];
  return name && { name, args: asSeen(view, args) };
}
