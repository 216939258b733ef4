import { useState } from "preact/hooks";
import { formatChance } from "../../rules/odds";
import { MOVE_POINTS } from "../../rules/tartars/board";
import { nameOf } from "../../rules/tartars/counters";
import { actorsFor } from "../../rules/tartars/declare";
import type { CounterId, Order } from "../../rules/tartars/schema";
import { aim } from "../../rules/tartars/shot";
import type { View } from "../../rules/tartars/view";
import { needsText, orderText } from "../../rules/tartars/words";
import { MainAction, NextAct, SideAction } from "../../ui/bar";
import { asideOf, OrderButton } from "./OrderButton";
import type { Play } from "./props";
import { ReadOut } from "./ReadOut";
import { TargetDialog } from "./TargetDialog";

const QUIET = { quiet: true };

function tableAdvice({ turn, terrain }: View) {
  const points =
    turn === "tartars" ? MOVE_POINTS.tartar : `${MOVE_POINTS.martyr} (a convert ${MOVE_POINTS.convert})`;
  return `Move each man on your map, up to ${points} ${terrain ? "points" : "hexes"}. Then tap those who have a target.`;
}

type Props = Play & { earlier: Order[]; selected?: CounterId; onSelect: (id: CounterId) => void };

/** The side in play: each man's target, or why he has none. */
export function Orders({ earlier, selected, onSelect, ...play }: Props) {
  const { view, act } = play;
  const [measuring, setMeasuring] = useState<CounterId>();
  const actors = actorsFor(view).filter(({ counter }) => counter.state === "living");
  const current = actors.find(({ counter }) => counter.id === selected);
  const order = view.onScreen ? current?.order : view.orders.at(-1);
  return (
    <>
      {!view.onScreen && <p class="soft">{tableAdvice(view)}</p>}
      {!view.onScreen && !view.orders.length && earlier.length > 0 && (
        <button type="button" onClick={() => act("declareAgain", { declarations: earlier })}>
          Repeat last targets and ranges
        </button>
      )}
      <div class="tm-rows">
        {actors.map(({ counter, order, why }) => (
          <OrderButton
            key={counter.id}
            counter={counter}
            order={order}
            why={why}
            terrain={view.terrain}
            onClick={() => (view.onScreen ? onSelect : setMeasuring)(counter.id)}
          />
        ))}
      </div>
      {measuring && (
        <TargetDialog
          {...play}
          actor={measuring}
          before={[...view.orders, ...earlier].find((each) => each.actor === measuring)}
          onClose={() => setMeasuring(undefined)}
        />
      )}
      {(order || view.onScreen) && (
        <NextAct>
          <ReadOut view={view} />
          {order ? <Aimed {...play} order={order} /> : <Unaimed id={selected} why={current?.why} />}
        </NextAct>
      )}
      {view.onScreen && (
        <SideAction onClick={() => act("backToMoving", {})}>
          Back <span class="unseen">to moving</span>
        </SideAction>
      )}
      <MainAction onClick={() => act("rollTurn", {})}>
        {view.orders.length ? "Roll the turn" : "Skip attacks"}
      </MainAction>
    </>
  );
}

function Aimed({ view, act, order }: Play & { order: Order }) {
  const aimed = aim(order.action, order, view.terrain);
  if (!aimed.allowed) return null;
  return (
    <div class="tm-next">
      <p aria-live="polite">
        <small>
          {orderText(order)}
          {asideOf(aimed)}
        </small>{" "}
        <b>
          {needsText(order, view.terrain)} · {formatChance(aimed.chance)}
        </b>
      </p>
      {view.onScreen && order.action === "sword" && (
        <button type="button" onClick={() => act("declare", { ...order, action: "bow" }, QUIET)}>
          Use the bow
        </button>
      )}
      {view.onScreen && (
        <button type="button" onClick={() => act("withdraw", { actor: order.actor }, QUIET)}>
          Hold back
        </button>
      )}
    </div>
  );
}

function Unaimed({ id, why }: { id?: CounterId; why?: string }) {
  return (
    <div class="tm-next">
      <p aria-live="polite">
        <small>{id ? `${nameOf(id)} has no target` : "No one has a target"}</small>{" "}
        <b>{why ?? (id ? "Tap a ringed foe" : "Tap a man, then a foe")}</b>
      </p>
    </div>
  );
}
