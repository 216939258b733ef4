import { MOVE_POINTS } from "../../rules/tartars/board";
import { maxRange } from "../../rules/tartars/shot";
import { playedElsewhere } from "../../rules/tartars/steps";
import type { Counter } from "../../rules/tartars/view";
import { MainAction } from "../../ui/bar";
import type { Play } from "./props";

export function Moving({ view, act, mover, onStay }: Play & { mover?: Counter; onStay: () => void }) {
  const theirs = playedElsewhere(view);
  const preaches = mover?.role === "martyr";
  return (
    <>
      {mover ? (
        <p>
          Tap a lit hex to move <b>{mover.name}</b>
          {theirs
            ? " as the other player says."
            : ` up to ${MOVE_POINTS[mover.role]} ${view.terrain ? "points" : "hexes"}. His ${preaches ? "voice" : "bow"} reaches ${maxRange(preaches ? "preach" : "bow")}; nearer is surer.`}
        </p>
      ) : (
        <p>Every man has moved or stays. Tap Done moving.</p>
      )}
      {mover && (
        <div class="actions">
          <button type="button" onClick={onStay}>
            {mover.id} stays
          </button>
          {!theirs && (
            <button type="button" onClick={() => act("moveForMe", {})}>
              Move all for me
            </button>
          )}
        </div>
      )}
      <MainAction onClick={() => act("finishMoving", {})}>Done moving</MainAction>
    </>
  );
}
