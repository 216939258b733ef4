import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { discreet, forceBack } from "../fight/acts";
import { amend, fighterAt } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { armChokeUps } from "./choke-up";
import { fieldOf, hexesOf, isVacant, without } from "./field";
import { distance, type Hex, sameHex } from "./hexes";
import { pushesIn } from "./pushes";
import { pieceIn } from "./settle";
import { keepFeet } from "./shoving";

/** Retreats come last, so no one who was passed over gets a blow at a foe who is pushed his way. */
const withActionsOver = (fight: Fight): Fight => ({
  ...fight,
  fighters: fight.fighters.map((each) =>
    each.figure.turn.acted
      ? each
      : { ...each, figure: { ...each.figure, turn: { ...each.figure.turn, acted: true } } },
  ),
});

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
  if (follow && !open.mayFollow) throw new Refusal("He cannot follow.");
  const pushed = yield* forceBack(withActionsOver(fight), target);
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
  const field = without(fieldOf(after), striker);
  const at =
    follow &&
    hexesOf(foe).find(
      (hex) =>
        distance(hex, striker.at) === 1 &&
        hexesOf({ ...striker, at: hex }).every((each) => isVacant(field, each)),
    );
  if (at) after = amend(after, id, { spot: { at, facing: striker.facing } });
  const armed = armChokeUps(after, [], at ? [target, id] : [target]);
  const follows = follow && `${nameOf(fighterAt(fight, id))} ${at ? "follows" : "has no room to follow"}.`;
  return { ...pushed, ...report(armed.after, ...pushed.log, follows, ...armed.log) };
}
