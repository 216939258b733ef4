// How a turn begins, and how its movement ends.
import type { Procedure } from "../../procedure";
import { headed, type Report, report } from "../../report";
import { readyWeapon } from "../carried";
import { fighterAt } from "../fight/fighters";
import { movementOf, rollInitiative, seenSideName, withSideMoved } from "../fight/initiative";
import { breakTies, withNewTurn } from "../fight/order";
import type { Fight, Fighter } from "../fight/schema";
import { sideName } from "../fight/sides";
import { setGuard } from "../turn";
import { chargeBetween, deedsOpen } from "./aim";
import { armChokeUps } from "./choke-up";
import { fieldOf, foesOf, isAfoot } from "./field";
import { canStrike, isEngaged } from "./positions";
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
    deedsOpen(fight, fighterAt(fight, id)).includes("strike") &&
    foesOf(field, pieceIn(fight, id)).some(
      (foe) => canStrike(field, pieceIn(fight, id), foe) && chargeBetween(fight, id, foe.id) !== "none",
    );
  if (fight.rules.edition !== "legacy") return fight;
  return {
    ...fight,
    fighters: fight.fighters.map((each) => (isFirst(each) ? { ...each, first: true } : each)),
  };
}

/** One who set out to dodge and has since been engaged gets his action back, if he kept to a shift and so may switch. */
function withDodgersFreed(fight: Fight): Fight {
  const field = fieldOf(fight);
  return {
    ...fight,
    fighters: fight.fighters.map((each) =>
      each.option === "dodge" && each.move?.shift && isEngaged(field, pieceIn(fight, each.id))
        ? { ...each, figure: setGuard(each.figure, "none", fight.rules) }
        : each,
    ),
  };
}

/** Ends a side's move: whoever has not moved keeps his hex. After the last side, ties in adjDX are broken. */
export function* endMove(fight: Fight, side: number): Procedure<Report<Fight>> {
  const ended = withSideMoved(fight, side);
  const still = ended.fighters.filter(
    (each) => each.side === side && !each.move && isAfoot(pieceIn(ended, each.id)),
  );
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
  const ties = yield* breakTies(withPolesFirst(withDodgersFreed(onMap(armed.after))));
  return {
    ...headed(report(ties.after, ...made.log, ...ties.log), "All have moved", "Actions go in order of adjDX"),
    dice: [],
  };
}
