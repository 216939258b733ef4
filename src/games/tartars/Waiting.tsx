import { useState } from "preact/hooks";
import { enemyOf, SIDE_NAMES } from "../../rules/tartars/counters";
import { tallyText } from "../../rules/tartars/words";
import { MainAction, NextAct } from "../../ui/bar";
import { Dialog } from "../../ui/Dialog";
import { live } from "../../ui/live";
import type { Play } from "./props";
import { Recap } from "./Recap";

/** What the link to the other phone adds: its faults, and the codes if it has no network. */
export function OtherPhone(props: { waiting: boolean; over: boolean }) {
  const Pair = live.value?.Pair;
  const idle = props.waiting && (
    <MainAction onClick={() => document.querySelector(".tm-sheets")?.scrollIntoView()}>My sheet</MainAction>
  );
  return Pair ? <Pair {...props}>{idle}</Pair> : idle;
}

/** The other player's go in a paired game, which arrives by itself. */
export function Waiting({ view, act }: Play) {
  const [leaving, setLeaving] = useState(false);
  const rolled = view.step === "handover";
  return (
    <>
      <NextAct>
        <div class="tm-next">
          <p aria-live="polite">
            <small>
              {rolled ? tallyText(view.thisTurn.shots) || "No hits" : "Their moves and rolls will show here."}
            </small>{" "}
            <b>Waiting for the {SIDE_NAMES[enemyOf(view.mine)]}s</b>
          </p>
        </div>
      </NextAct>
      <Recap events={view.thisTurn} />
      <button type="button" class="quiet" onClick={() => setLeaving(true)}>
        Go on without the other phone
      </button>
      {leaving && (
        <Dialog title="Go on without the other phone?" onClose={() => setLeaving(false)}>
          <p>You will enter the other side’s moves and hits by hand. Undo pairs them again.</p>
          <button type="button" class="danger" onClick={() => act("unpair", {})}>
            Unpair
          </button>
        </Dialog>
      )}
    </>
  );
}
