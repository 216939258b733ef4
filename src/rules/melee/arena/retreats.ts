import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { discreet, forceBack, isPushable, pushersOf } from "../fight/acts";
import { amend, fighterAt } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { armChokeUps } from "./choke-up";
import { fieldOf, gap, hexesOf, isVacant, without } from "./field";
import { type Hex, sameHex } from "./hexes";
import { pieceIn, vacantBeside } from "./settle";
import { keepFeet } from "./shoving";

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
        .filter(({ grapples }) => !grapples)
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

export function* push(
  fight: Fight,
  id: number,
  target: number,
  to?: Hex,
  follow = false,
): Procedure<Report<Fight>> {
  const open = pushesIn(fight).find((each) => each.id === id && each.target === target);
  if (!open)
    throw new Refusal(
      "A figure is forced back only by one who wounded him with a strike, and took no hits this turn.",
    );
  const [striker, foe] = [pieceIn(fight, id), pieceIn(fight, target)];
  if (open.to.length && !open.to.some((hex) => to && sameHex(hex, to)))
    throw new Refusal("Pick a vacant hex next to him.");
  const pushed = yield* forceBack(fight, target);
  if (foe.rides !== undefined) return pushed;
  if (!to || !open.to.length) {
    const made = yield* keepFeet(pushed.after, target, "pushed with nowhere to go");
    return discreet(
      fight,
      [target],
      headed(made, "Nowhere to go", `${nameOf(fighterAt(fight, target))} is hemmed in`),
    );
  }
  let after = amend(pushed.after, target, { spot: { at: to, facing: foe.facing } });
  if (follow) {
    const field = without(fieldOf(after), striker);
    const at = hexesOf(foe).find(
      (hex) =>
        gap({ at: hex, facing: 0 }, { ...striker, big: false }) === 1 &&
        hexesOf({ ...striker, at: hex }).every((each) => isVacant(field, each)),
    );
    if (!open.mayFollow || !at) throw new Refusal("He cannot follow.");
    after = amend(after, id, { spot: { at, facing: striker.facing } });
  }
  const armed = armChokeUps(after, follow ? [target, id] : [target]);
  return {
    ...pushed,
    ...report(armed.after, ...pushed.log, follow && `${nameOf(fighterAt(fight, id))} follows.`, ...armed.log),
  };
}
