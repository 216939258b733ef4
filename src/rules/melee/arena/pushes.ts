import { isPushable, pushersOf } from "../fight/aftermath";
import type { Fight } from "../fight/schema";
import { fieldOf, gap } from "./field";
import type { Hex } from "./hexes";
import { pieceIn, vacantBeside } from "./settle";

/** A retreat that a striker may force. With nowhere to go, a rider falls, and under the classic rules another may. */
export type Push = { id: number; target: number; to: Hex[]; mayFollow: boolean };

export function pushesIn(fight: Fight): Push[] {
  const field = fieldOf(fight);
  return fight.fighters
    .filter((foe) => foe.struckBy && !foe.grapples && isPushable(fight, foe))
    .flatMap((foe) => {
      const piece = pieceIn(fight, foe.id);
      const riding = piece.rides !== undefined;
      const to = riding ? [] : vacantBeside(field, piece);
      const pointless =
        !riding && !to.length && (fight.rules.edition !== "classic" || piece.posture === "fallen");
      return (pointless ? [] : pushersOf(fight, foe))
        .filter(({ grapples, side }) => !grapples && side !== foe.side)
        .map(({ id }) => {
          const striker = pieceIn(fight, id);
          const mayFollow =
            to.length > 0 &&
            gap(striker, piece) === 1 &&
            striker.posture === "standing" &&
            striker.rides === undefined;
          return { id, target: foe.id, to, mayFollow };
        });
    });
}
