import { useState } from "preact/hooks";
import type { Terrain } from "../../rules/tartars/board";
import { nameOf } from "../../rules/tartars/counters";
import { actionsOf, type Declaration, targetsFor } from "../../rules/tartars/declare";
import type { CounterId, Order } from "../../rules/tartars/schema";
import { undeclared } from "../../rules/tartars/shortcuts";
import { maxRange } from "../../rules/tartars/shot";
import type { View } from "../../rules/tartars/view";
import { Choice, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { NumberPad } from "../../ui/NumberPad";
import type { Play } from "./props";

type Choosing = { view: View; actor: CounterId; before?: Order };

/** Asks for a target and its range on a physical board. */
export function TargetDialog({
  view,
  act,
  actor,
  before,
  onClose,
}: Play & Choosing & { onClose: () => void }) {
  const order = view.orders.find((each) => each.actor === actor);
  const free = undeclared(view, actor);
  const pick = (declaration: Declaration) => {
    onClose();
    act("declare", declaration, { quiet: true });
  };
  const hold = () => {
    onClose();
    act("withdraw", { actor }, { quiet: true });
  };
  return (
    <Dialog title={`Target for ${nameOf(actor)}`} onClose={onClose}>
      <Measured view={free} actor={actor} before={before} onPick={pick} />
      {order && (
        <div class="actions">
          {order.action === "sword" && (
            <button type="button" onClick={() => pick({ ...order, action: "bow" })}>
              Use the bow instead
            </button>
          )}
          <button type="button" onClick={hold}>
            Hold back
          </button>
        </div>
      )}
    </Dialog>
  );
}

const GROUND: { value: Terrain; label: string }[] = [
  { value: "clear", label: "Neither" },
  { value: "woods", label: "Woods" },
  { value: "hill", label: "Hill" },
];

/** With a physical board the players count the range and read the ground. */
function Measured({ view, actor, before, onPick }: Choosing & { onPick: (made: Declaration) => void }) {
  const targets = targetsFor(view, actor).flatMap(({ counter, why }) => (why ? [] : counter.id));
  const likely = [before?.target, view.orders.at(-1)?.target].find((id) => id && targets.includes(id));
  const [target, setTarget] = useState(likely ?? targets[0]);
  const [from, setFrom] = useState(before?.from ?? "clear");
  // The ground at and before a target is that target's alone.
  const [read, setRead] = useState<Partial<Record<CounterId, Partial<Order>>>>(
    before ? { [before.target]: before } : {},
  );
  if (!target) return null;
  const { to = "clear", woodsBetween = false, range: was } = read[target] ?? {};
  const note = (ground: Partial<Order>) => setRead({ ...read, [target]: { ...read[target], ...ground } });
  return (
    <>
      <Choice
        label="Target"
        value={target}
        options={targets.map((value) => ({ value, label: nameOf(value) }))}
        onChange={setTarget}
      />
      {view.terrain && (
        <>
          <small>A man in a marsh, or who forded the stream this turn, cannot act.</small>
          <Choice label="His own hex" value={from} options={GROUND} onChange={setFrom} />
          <Choice label="The target's hex" value={to} options={GROUND} onChange={(to) => note({ to })} />
          <Switch
            label="Woods between"
            checked={woodsBetween}
            onChange={(woodsBetween) => note({ woodsBetween })}
          />
        </>
      )}
      <small>Range in hexes{was && ` (it was ${was})`}. Any farther is out of range.</small>
      <NumberPad
        label="Range"
        min={1}
        max={Math.max(...actionsOf(actor).map(maxRange))}
        onPick={(range) => onPick({ actor, target, range, from, to, woodsBetween })}
      />
    </>
  );
}
