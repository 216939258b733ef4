import { useState } from "preact/hooks";
import { nameOf } from "../../../../rules/traveller/firefight/fighters";
import { bandsTo, canMove, type Goal } from "../../../../rules/traveller/firefight/moving";
import { RUN_BANDS, whyIdle, yetToAct } from "../../../../rules/traveller/firefight/order";
import type { Fighter } from "../../../../rules/traveller/firefight/schema";
import { MainAction, NextAct } from "../../../../ui/bar";
import type { FirefightProps } from "../props";

const STEPS = [2, 1, 0, -1, -2];

/**
 * Moving, alone or as a side: the bands for the picture to offer, and the panel that is pinned meanwhile.
 * With `everyone` it stays up, for the moves and evasions of all before the attacks.
 */
export function useMoves(
  { value: fight, act }: FirefightProps,
  onDone: () => void,
  everyone: boolean,
  actor?: Fighter,
  target?: Fighter,
) {
  const [body, setBody] = useState(false);
  const [forced, setForced] = useState(false);
  if (!actor) return undefined;
  const movers = body ? yetToAct(fight).filter(({ side }) => side === actor.side) : [actor];
  const able = (to: Goal) =>
    movers
      .filter((each) => canMove(fight, each, to) || (forced && !("by" in to && !to.by)))
      .map(({ id }) => id);
  const done = () => {
    setForced(false);
    setBody(false);
    if (!everyone) onDone();
  };
  const go = (to: Goal) => {
    act("move", { ids: able(to), to, overruled: forced });
    done();
  };
  const verbOf = (by: number) =>
    !by
      ? "Break off"
      : actor.round.moved + bandsTo(fight, actor, { band: actor.band + by }) < RUN_BANDS
        ? "Walk"
        : "Run";
  const moves = new Map(STEPS.filter((by) => able({ by }).length).map((by) => [actor.band + by, verbOf(by)]));
  const toggle = (label: string, on: boolean, set: (on: boolean) => void) => (
    <button type="button" aria-pressed={on} onClick={() => set(!on)}>
      {label}
    </button>
  );
  const still = movers.filter((each) => !each.round.moved && !whyIdle(fight, each)).map(({ id }) => id);
  const panel = (
    <>
      <NextAct>
        <p class="ff-next">
          <small>
            {whyIdle(fight, actor) ??
              (everyone ? "Tap anyone, then a band or Evade." : "Choose a band. Whoever runs cannot attack.")}
          </small>
          <b>Move {body ? `${movers.length} together` : nameOf(actor)}</b>
        </p>
        <div class="ff-acts">
          {toggle("Whole side", body, setBody)}
          <button
            type="button"
            disabled={!target || !able({ touch: target.id }).length}
            onClick={() => target && go({ touch: target.id })}
          >
            Touch target
          </button>
          {(body || everyone) && (
            <button
              type="button"
              disabled={!still.length}
              onClick={() => {
                act("evade", { ids: still });
                done();
              }}
            >
              {body ? "All evade" : "Evade"}
            </button>
          )}
          {!body && !everyone && toggle("Overrule", forced, setForced)}
        </div>
      </NextAct>
      <MainAction
        onClick={() => {
          done();
          onDone();
        }}
      >
        {everyone ? "To the attacks" : "Stay put"}
      </MainAction>
    </>
  );
  return { moves, onMove: (band: number) => go({ by: band - actor.band }), panel };
}
