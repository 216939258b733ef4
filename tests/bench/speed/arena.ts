// A map of 40 figures: a phalanx of 20 hoplites, and 20 neolithic men who are to move or have just done so.
import { withRanksDressed } from "../../../src/rules/melee/arena/ranks";
import { scenarioFight } from "../../../src/rules/melee/arena/scenarios";
import { onMap } from "../../../src/rules/melee/arena/settle";
import { seededDie } from "../../../src/rules/seeded";
import { actOn } from "../../support/arena";

export { at } from "../../../src/games/melee/arena/geometry";

/** Two blocks, five wide and four deep, whose front ranks are `apart` hexes from each other. */
function facingOff(apart) {
  const hedge = scenarioFight("hedge");
  const fighters = [1, 2].flatMap((side) => {
    const man = hedge.fighters.find((each) => each.side === side);
    return Array.from({ length: 20 }, (_, at) => {
      const [file, rank] = [(at % 5) - 2, Math.floor(at / 5)];
      return {
        ...man,
        id: side * 100 + at,
        figure: { ...man.figure, name: man.figure.name.replace(/\d+$/, at + 1) },
        spot: { ...man.spot, at: [file, side === 1 ? 2 + rank : 2 - apart - rank] },
      };
    });
  });
  return withRanksDressed(onMap({ ...hedge, fighters, nextId: 300 }));
}

const after = (fight, ...acts) =>
  acts.reduce((before, [name, args, dice = seededDie(1)]) => actOn(before, name, args, dice).after, fight);

const begun = (apart) =>
  after(facingOff(apart), ["openTurn", { ending: 0 }, [1, 6]], ["takePlace", { side: 2, place: 0 }]);

export const toMove = () => begun(5);
/** Two hexes ahead of the man who is first to move. */
export const MOVE_TO = [-2, -1];

export const toStrike = () => after(begun(1), ["endMove", { side: 2 }], ["endMove", { side: 1 }]);
