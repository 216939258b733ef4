import { useState } from "preact/hooks";
import { formatChance } from "../../../../rules/odds";
import { signed, unsigned } from "../../../../rules/text";
import { inHandOf, shotsLeft } from "../../../../rules/traveller/combat/arms";
import { shotsFor } from "../../../../rules/traveller/combat/attack";
import { planFor } from "../../../../rules/traveller/firefight/attacking";
import { rangeBetween } from "../../../../rules/traveller/firefight/bands";
import { nameOf } from "../../../../rules/traveller/firefight/fighters";
import { approach } from "../../../../rules/traveller/firefight/moving";
import { whyIdle } from "../../../../rules/traveller/firefight/order";
import { heldBy } from "../../../../rules/traveller/firefight/pieces";
import { rankAndFile } from "../../../../rules/traveller/firefight/volley";
import { MainAction, NextAct, SideAction } from "../../../../ui/bar";
import type { GoProps } from "../props";
import { Powers } from "../psi/Powers";
import { Terms, Weapons } from "./Terms";

/** A fighter's go, pinned to the foot of the screen: his attack, and what he can do in its place. */
export function Go({ onMove, onSkip, ...props }: GoProps & { onMove: () => void; onSkip: () => void }) {
  const { value: fight, act, actor, target, order } = props;
  const [open, setOpen] = useState<"terms" | "weapons">();
  const { id, target: _, neighbors, ...choices } = order;
  const plan = planFor(fight, actor, target, choices);
  const [whyNot] = plan.whyNot;
  const held = inHandOf(actor.sheet);
  const idle = whyIdle(fight, actor);
  const empty = (shotsLeft(held, fight.house) ?? 0) < shotsFor(held.weapon.id, choices) && held.fired > 0;
  const step =
    (!rangeBetween(fight, actor, target) || plan.whyNot.some((why) => why.endsWith(" range."))) &&
    approach(fight, actor, target);
  const pass = () => (idle ? onSkip() : act("pass", { ids: [id] }));
  const [label, deed]: [string, () => void] = !whyNot
    ? [plan.blow ? "Strike" : "Fire", () => act("attack", order)]
    : empty && !idle
      ? ["Reload", () => act("reload", { id })]
      : step
        ? ["Close in", () => act("move", { ids: [id], to: step })]
        : [idle ? "Next" : "Pass", pass];
  const close = () => setOpen(undefined);
  const together = !actor.player && !whyNot && rankAndFile(fight, actor.side).length > 1;
  return (
    <>
      <NextAct>
        <button type="button" class="ff-next" aria-haspopup="dialog" onClick={() => setOpen("terms")}>
          <small>
            {nameOf(actor)} → {nameOf(target)}
            {neighbors?.length ? ` +${neighbors.length}` : ""} · {heldBy(fight, actor)}
          </small>
          {whyNot ? (
            <em>{whyNot}</em>
          ) : (
            <b>
              {unsigned(plan.needed)}+ · {formatChance(plan.chance)}
              {plan.throws > 1 && " ×2"}
            </b>
          )}
          <span>{whyNot ? "Overrule" : `Terms ${signed(plan.dm.value)}`}</span>
        </button>
        <div class="ff-acts">
          <button type="button" aria-haspopup="dialog" onClick={() => setOpen("weapons")}>
            Weapon
          </button>
          <button type="button" onClick={onMove}>
            Move
          </button>
          <button
            type="button"
            disabled={Boolean(idle || actor.round.moved)}
            onClick={() => act("evade", { ids: [id] })}
          >
            Evade
          </button>
          {together && (
            <button type="button" onClick={() => act("volley", order)}>
              All attack
            </button>
          )}
        </div>
        <Powers value={fight} act={act} fighter={actor} target={target} />
      </NextAct>
      {deed !== pass && <SideAction onClick={pass}>Pass</SideAction>}
      <MainAction onClick={deed}>{label}</MainAction>
      {open === "terms" && <Terms {...props} plan={plan} onClose={close} />}
      {open === "weapons" && <Weapons {...props} onClose={close} />}
    </>
  );
}
