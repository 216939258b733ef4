import { MOVE_POINTS } from "../../rules/tartars/board";
import { playedElsewhere } from "../../rules/tartars/steps";
import type { Counter, View } from "../../rules/tartars/view";
import { MainAction, NextAct, SideAction } from "../../ui/bar";
import type { Play } from "./props";
import { ReadOut } from "./ReadOut";

function advice(view: View, mover?: Counter) {
  if (!mover) return "Every man has moved or stays.";
  if (playedElsewhere(view)) return "Tap the hex that is read out.";
  return `Tap a lit hex: up to ${MOVE_POINTS[mover.role]} ${view.terrain ? "points" : "hexes"}.`;
}

export function Moving({ view, act, mover, onStay }: Play & { mover?: Counter; onStay: () => void }) {
  return (
    <>
      <NextAct>
        <ReadOut view={view} />
        <div class="tm-next">
          <p aria-live="polite">
            <small>{advice(view, mover)}</small> <b>{mover ? `Move ${mover.name}` : "Ready to take aim"}</b>
          </p>
          {mover && !playedElsewhere(view) && (
            <button type="button" class="tm-wide" onClick={() => act("moveForMe", {})}>
              Move all for me
            </button>
          )}
        </div>
      </NextAct>
      {mover && <SideAction onClick={onStay}>Skip {mover.id}</SideAction>}
      <MainAction onClick={() => act("finishMoving", {})}>End move</MainAction>
    </>
  );
}
