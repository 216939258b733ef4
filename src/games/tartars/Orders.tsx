import { useState } from "preact/hooks";
import { MOVE_POINTS } from "../../rules/tartars/board";
import { actorsFor } from "../../rules/tartars/declare";
import type { CounterId, Order } from "../../rules/tartars/schema";
import type { View } from "../../rules/tartars/view";
import { MainAction } from "../../ui/bar";
import { OrderButton } from "./OrderButton";
import type { Play } from "./props";
import { TargetDialog } from "./TargetDialog";

function advice({ onScreen, orders, turn, terrain }: View) {
  if (onScreen)
    return orders.length
      ? "Tap a man to change his target, then roll. Two dice must reach his number."
      : "No one has a target. Move again, or go on.";
  const points =
    turn === "tartars" ? MOVE_POINTS.tartar : `${MOVE_POINTS.martyr} (a convert ${MOVE_POINTS.convert})`;
  return `Move each man on your map, up to ${points} ${terrain ? "points" : "hexes"}. Then tap those who have a target.`;
}

/** The side in play: each man's target, or why he has none. */
export function Orders({ earlier, ...play }: Play & { earlier: Order[] }) {
  const { view, act } = play;
  const [actor, setActor] = useState<CounterId>();
  const actors = actorsFor(view).filter(({ counter }) => counter.state === "living");
  return (
    <>
      <p>{advice(view)}</p>
      <div class="tm-rows">
        {actors.map(({ counter, order, why }) => (
          <OrderButton
            key={counter.id}
            counter={counter}
            order={order}
            why={why}
            terrain={view.terrain}
            onClick={() => setActor(counter.id)}
          />
        ))}
      </div>
      {view.onScreen && (
        <button type="button" onClick={() => act("backToMoving", {})}>
          Back to moving
        </button>
      )}
      {!view.onScreen && !view.orders.length && earlier.length > 0 && (
        <button type="button" onClick={() => act("declareAgain", { declarations: earlier })}>
          Same targets and ranges as before
        </button>
      )}
      {actor && (
        <TargetDialog
          {...play}
          actor={actor}
          before={[...view.orders, ...earlier].find((each) => each.actor === actor)}
          onClose={() => setActor(undefined)}
        />
      )}
      <MainAction onClick={() => act("rollTurn", {})}>
        {view.orders.length ? "Roll the turn" : "No attacks"}
      </MainAction>
    </>
  );
}
