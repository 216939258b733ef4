import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { falling, pushable } from "../../../rules/melee/fight/acts";
import { chargeOn } from "../../../rules/melee/fight/charges";
import { declaredBy, isTurnOpening } from "../../../rules/melee/fight/declared";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { verdict } from "../../../rules/melee/fight/sides";
import { targetOf } from "../../../rules/melee/situation";
import { MainAction, NextAct, SideAction } from "../../../ui/bar";
import { Dialog } from "../../../ui/Dialog";
import { lazy } from "../../../ui/lazy";
import { AttackPanel } from "../AttackPanel";
import { actAt } from "../props";
import type { FightProps } from "./props";
import { Together } from "./Together";

const Opening = lazy(async () => (await import("./Opening")).Opening);

/** Falling riders come first, since a push can wait. With neither, the children have the place. */
function Aftermath({ fight, act, children }: FightProps & { children: ComponentChildren }) {
  const [choosing, setChoosing] = useState(false);
  if (falling(fight).length)
    return (
      <button type="button" class="aside" onClick={() => act("rollFalls", {})}>
        Riders fall
      </button>
    );
  // A push waits for his own go, in which he may wound the striker.
  const beaten = pushable(fight).filter(({ figure }) => figure.turn.acted);
  if (!beaten.length || verdict(fight)) return children;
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
  const [declaring, setDeclaring] = useState(false);
  const unrolled = !fight.initiative && isTurnOpening(fight);
  const charge = actor && target ? chargeOn(actor, target) : "none";
  const rollInitiative = async () => (await act("rollInitiative", {})).ok && setDeclaring(true);
  async function nextTurn() {
    const { ok } = await act("nextTurn", { ending: fight.turn });
    if (ok && fight.asksInitiative) await rollInitiative();
  }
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
      <Aftermath {...props}>
        {!outcome && (unrolled || fight.initiative || fight.fighters.some(({ option }) => option)) && (
          <button
            type="button"
            class="aside opening"
            aria-haspopup="dialog"
            onClick={unrolled ? rollInitiative : () => setDeclaring(true)}
          >
            {unrolled ? "Initiative" : "Declare"}
          </button>
        )}
      </Aftermath>
      {declaring && <Opening fight={fight} act={act} onClose={() => setDeclaring(false)} />}
      {actor && declaredBy(actor) === "disengage" && !actor.figure.turn.acted ? (
        <>
          <NextAct>
            <p class="fight-name">{nameOf(actor)} steps away</p>
          </NextAct>
          <SideAction onClick={() => setDeclaring(true)}>Change</SideAction>
          <MainAction onClick={pass}>Disengage</MainAction>
        </>
      ) : actor && target ? (
        <>
          <AttackPanel
            figure={actor.figure}
            rules={fight.rules}
            target={targetOf(target.figure, fight.rules)}
            charge={charge}
            who={`${fight.turn} ${actor.id}`}
            act={actAt(act, { id: actor.id })}
            onAttack={(_, situation, overruled) =>
              act("strike", {
                id: actor.id,
                target: target.id,
                situation,
                overruled,
                noCharge: situation.charge !== charge,
              })
            }
            onWait={pass}
            beside={(situation) =>
              // Each of a band has the charge that was declared for him, not the leader's.
              (charge === "none" || situation.charge === charge) && (
                <Together
                  {...props}
                  leader={actor}
                  situation={charge === "none" ? situation : { ...situation, charge: "none" }}
                  queue={queue}
                />
              )
            }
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
