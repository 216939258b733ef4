// How a turn begins, and how its movement ends.
import type { Procedure } from "../../procedure";
import { headed, type Report, report } from "../../report";
import { readyWeapon } from "../carried";
import { movementOf, rollInitiative, seenSideName, withSideMoved } from "../fight/initiative";
import { breakTies, withNewTurn } from "../fight/order";
import type { Fight, Fighter } from "../fight/schema";
import { sideName } from "../fight/sides";
import { chargeBetween } from "./aim";
import { armChokeUps } from "./choke-up";
import { fieldOf, foesOf } from "./field";
import { canMove } from "./moves";
import { canStrike } from "./positions";
import { onMap, pieceIn } from "./settle";

/** Begins the fight or its next turn, with initiative. */
export function* openTurn(fight: Fight): Procedure<Report<Fight>> {
  const next = withNewTurn(fight);
  return yield* rollInitiative({
    ...next,
    fighters: next.fighters.map((each) => ({ ...each, began: each.spot })),
  });
}

/** Under the legacy rules, a pole weapon in or against a charge acts first. */
function withPolesFirst(fight: Fight): Fight {
  const field = fieldOf(fight);
  const isFirst = ({ id, figure }: Fighter) =>
    readyWeapon(figure, fight.rules)?.pole &&
    foesOf(field, pieceIn(fight, id)).some(
      (foe) => canStrike(field, pieceIn(fight, id), foe) && chargeBetween(fight, id, foe.id) !== "none",
    );
  if (fight.rules.edition !== "legacy") return fight;
  return {
    ...fight,
    fighters: fight.fighters.map((each) => (isFirst(each) ? { ...each, first: true } : each)),
  };
}

/** Ends a side's move: whoever has not moved keeps his hex. After the last side, ties in adjDX are broken. */
export function* endMove(fight: Fight, side: number): Procedure<Report<Fight>> {
  const ended = withSideMoved(fight, side);
  const still = ended.fighters.filter((each) => each.side === side && canMove(ended, each));
  const armed = armChokeUps(
    ended,
    still.map(({ id }) => id),
  );
  const now = movementOf(ended);
  const made = report(armed.after, `${sideName(fight, side)} finished moving.`, ...armed.log);
  if (now?.is === "moving")
    return headed(
      made,
      "Moved",
      seenSideName(fight, now.side) && `Next to move: ${sideName(fight, now.side)}`,
    );
  const ties = yield* breakTies(withPolesFirst(onMap(armed.after)));
  return {
    ...headed(report(ties.after, ...made.log, ...ties.log), "All have moved", "Actions go in order of adjDX"),
    dice: [],
  };
}
