import { useState } from "preact/hooks";
import { falling, pushable } from "../../../rules/melee/fight/acts";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { verdict } from "../../../rules/melee/fight/sides";
import { targetOf } from "../../../rules/melee/situation";
import { MainAction, NextAct, SideAction } from "../../../ui/bar";
import { Dialog } from "../../../ui/Dialog";
import { AttackPanel } from "../AttackPanel";
import { actAt } from "../props";
import type { FightProps } from "./props";
import { Together } from "./Together";

/** Falling riders come first, since a push can wait. */
function Aftermath({ fight, act }: FightProps) {
  const [choosing, setChoosing] = useState(false);
  if (falling(fight).length)
    return (
      <button type="button" class="aside" onClick={() => act("rollFalls", {})}>
        Riders fall
      </button>
    );
  // A push waits for his own go, in which he may wound the striker.
  const beaten = pushable(fight).filter(({ figure }) => figure.turn.acted);
  if (!beaten.length || verdict(fight)) return null;
  const push = (target: number) => {
    setChoosing(false);
    act("forceBack", { target });
  };
  return (
    <>
      <button type="button" class="aside" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        Force back
      </button>
      {choosing && (
        <Dialog quick title="Struck by a foe who took no hits" onClose={() => setChoosing(false)}>
          {beaten.map((each) => (
            <button type="button" key={each.id} onClick={() => push(each.id)}>
              Force {nameOf(each)} back
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}

type Props = FightProps & { actor?: Fighter; target?: Fighter; queue: Fighter[] };

/** The buttons of a turn: those over the roster, and those that are pinned to the foot of the screen. */
export function Turn({ actor, target, queue, ...props }: Props) {
  const { fight, act } = props;
  const outcome = target ? undefined : verdict(fight);
  const nextTurn = () => act("nextTurn", { ending: fight.turn });
  const pass = () => actor && act("pass", { id: actor.id });
  return (
    <div class="fight-turn">
      <h2 class="unseen" aria-live="polite">
        {actor ? `${nameOf(actor)} to act` : (outcome ?? "Everyone has acted")}
      </h2>
      {actor && (
        <button type="button" class="quiet end" onClick={nextTurn}>
          End turn
        </button>
      )}
      <Aftermath {...props} />
      {actor && target ? (
        <>
          <AttackPanel
            figure={actor.figure}
            rules={fight.rules}
            target={targetOf(target.figure, fight.rules)}
            who={`${fight.turn} ${actor.id}`}
            act={actAt(act, { id: actor.id })}
            onAttack={(_, situation, overruled) =>
              act("strike", { id: actor.id, target: target.id, situation, overruled })
            }
            onWait={pass}
            beside={(situation) => <Together {...props} leader={actor} situation={situation} queue={queue} />}
          />
          <SideAction onClick={pass}>Pass</SideAction>
          <small class="hint">Tap a foe to target him</small>
        </>
      ) : (
        <>
          <NextAct>
            <p class="fight-name">
              {actor ? `Tap a target for ${nameOf(actor)}` : (outcome ?? "Everyone has acted")}
            </p>
          </NextAct>
          <MainAction onClick={outcome ? () => act("endFight", {}) : nextTurn}>
            {outcome ? "End fight" : "Next turn"}
          </MainAction>
        </>
      )}
    </div>
  );
}
