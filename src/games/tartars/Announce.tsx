import { useState } from "preact/hooks";
import { announceable, type Hit, pointsRange } from "../../rules/tartars/announced";
import { MAX_POINTS } from "../../rules/tartars/schema";
import { type Counter, living } from "../../rules/tartars/view";
import { ACTION_NAMES } from "../../rules/tartars/words";
import { MainAction, NextAct } from "../../ui/bar";
import { Dialog } from "../../ui/Dialog";
import { NumberPad } from "../../ui/NumberPad";
import type { Play } from "./props";
import { Recap } from "./Recap";
import { Token } from "./Token";

/** The other player's turn in "my side only": each hit is entered as it is announced. */
export function Listen({ view, act }: Play) {
  const [target, setTarget] = useState<Counter>();
  const close = () => setTarget(undefined);
  const enter = (hit: Hit) => {
    close();
    act("enterHit", hit);
  };
  return (
    <>
      <NextAct>
        <small>For each hit that the other player announces, tap the man who took it.</small>
        <div class="tm-roster">
          {living(view, view.mine).map((counter) => (
            <button
              key={counter.id}
              type="button"
              class="bare"
              aria-label={`${counter.name} is hit`}
              onClick={() => setTarget(counter)}
            >
              <Token id={counter.id} picture />
              {counter.name}
            </button>
          ))}
        </div>
      </NextAct>
      <Recap events={view.thisTurn} />
      {target && (
        <Dialog title={`${target.name} is hit`} onClose={close}>
          {announceable(view).map((action) => {
            const [min, max] = pointsRange(action);
            const label = `${ACTION_NAMES[action]}: ${action === "preach" ? "resistance" : "vitality"} lost`;
            return (
              <div key={action} class="field">
                <small>{label}</small>
                <NumberPad
                  label={label}
                  min={min}
                  max={max}
                  onPick={(points) => enter({ target: target.id, action, points })}
                />
                {action === "sword" && (
                  <button
                    type="button"
                    class="danger"
                    onClick={() => enter({ target: target.id, action, beheaded: true })}
                  >
                    Behead him
                  </button>
                )}
              </div>
            );
          })}
        </Dialog>
      )}
      <MainAction onClick={() => act("finishListening", {})}>Tally the hits</MainAction>
    </>
  );
}

/** Enters an enemy's death or conversion, as the other player announces it. */
export function FallButtons({
  counter: { id, name, role },
  act,
  dies = true,
  converts = true,
}: Pick<Play, "act"> & { counter: Counter; dies?: boolean; converts?: boolean }) {
  const [converting, setConverting] = useState(false);
  const convert = (vitality: number) => {
    setConverting(false);
    act("enterFall", { id, fate: "converted", vitality });
  };
  return (
    <div class="actions tm-falls">
      {dies && (
        <button type="button" onClick={() => act("enterFall", { id, fate: "killed" })}>
          Mark {name} dead
        </button>
      )}
      {role === "tartar" && converts && (
        <button type="button" onClick={() => setConverting(true)}>
          Convert {name}
        </button>
      )}
      {converting && (
        <Dialog title={`${name} is converted`} onClose={() => setConverting(false)}>
          <p class="soft">How much vitality is handed over with him?</p>
          <NumberPad label="Vitality handed over" min={1} max={MAX_POINTS} onPick={convert} />
        </Dialog>
      )}
    </div>
  );
}
