import { MOVE_POINTS } from "../../rules/tartars/board";
import { whyNotMove } from "../../rules/tartars/move";
import { movedMen, whyNotPutBack } from "../../rules/tartars/moveAgain";
import { playedElsewhere } from "../../rules/tartars/steps";
import type { Counter, View } from "../../rules/tartars/view";
import { MainAction, NextAct, SideAction } from "../../ui/bar";
import type { Play } from "./props";
import { ReadOut } from "./ReadOut";

function advice(view: View, mover?: Counter, again?: boolean) {
  if (!mover) return "To change a move, tap the man.";
  const why = (again ? whyNotPutBack : whyNotMove)(view, mover.id);
  if (why) return `${why}.`;
  if (playedElsewhere(view)) return "Tap the hex that is read out.";
  return `Tap a lit hex: up to ${MOVE_POINTS[mover.role]} ${view.terrain ? "points" : "hexes"}.`;
}

export function Moving({ view, act, mover, onStay }: Play & { mover?: Counter; onStay: () => void }) {
  const began = movedMen(view).find(({ id }) => id === mover?.id)?.movedFrom ?? null;
  const again = began !== null;
  return (
    <>
      <NextAct>
        <ReadOut view={view} />
        <div class="tm-next">
          <p aria-live="polite">
            <small>{advice(view, mover, again)}</small>{" "}
            <b>{mover ? `Move ${mover.name}${again ? " again" : ""}` : "Ready to take aim"}</b>
          </p>
          {mover && !again && !playedElsewhere(view) && (
            <button type="button" class="tm-wide" onClick={() => act("moveForMe", {})}>
              Move all for me
            </button>
          )}
        </div>
      </NextAct>
      {mover && (
        <SideAction onClick={again ? () => act("moveAgain", { id: mover.id, to: began }) : onStay}>
          {again ? "Put back" : `Skip ${mover.id}`}
        </SideAction>
      )}
      <MainAction onClick={() => act("finishMoving", {})}>End move</MainAction>
    </>
  );
}
