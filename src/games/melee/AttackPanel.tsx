import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatRate, rateOfFire } from "../../rules/melee/fire";
import { ALREADY_ACTED, objection } from "../../rules/melee/objection";
import { canPlan, planAttack } from "../../rules/melee/plan";
import {
  ATTACK_NAMES,
  attackKinds,
  PLAIN,
  type Situation,
  settle,
  type Target,
} from "../../rules/melee/situation";
import { adjDX } from "../../rules/melee/stats";
import { MainAction } from "../../ui/bar";
import { Card } from "../../ui/Card";
import { Note } from "../../ui/Note";
import { Forecast } from "./Forecast";
import { Modifiers } from "./Modifiers";
import { Overrule } from "./Overrule";
import type { FigureProps } from "./props";
import "./melee.css";

type Props = Omit<FigureProps, "edit"> & {
  target: Target;
  onAttack: (label: string, situation: Situation, overruled: boolean) => void;
  /** Offered when he has already acted: starts the next turn and makes the attack in it. */
  onNextTurn?: (label: string, situation: Situation) => void;
  /** Off, the button stays in the card and leaves the bottom bar alone. */
  main?: boolean;
  /** Whatever picks the target. */
  children?: ComponentChildren;
};

export function AttackPanel({ figure, rules, target, onAttack, onNextTurn, main = true, children }: Props) {
  const [chosen, setChosen] = useState(PLAIN);
  const [asking, setAsking] = useState(false);
  // Modifiers clear when the roll changes the figure, so a cancelled roll keeps them.
  const rolling = useRef(false);
  useLayoutEffect(() => {
    if (rolling.current) setChosen(PLAIN);
    rolling.current = false;
  }, [figure]);

  const kinds = attackKinds(figure, rules);
  const situation = { ...chosen, kind: kinds.includes(chosen.kind) ? chosen.kind : kinds[0] };
  const act = ATTACK_NAMES[situation.kind];
  const plan = canPlan(figure, rules) && planAttack(figure, target, situation, rules);
  const why = objection(figure, target, situation, rules);
  const roll = (how: Props["onAttack"], overruled = false) => {
    rolling.current = true;
    setAsking(false);
    how(act, situation, overruled);
  };
  const button = { disabled: !plan, onClick: () => (why ? setAsking(true) : roll(onAttack)) };

  return (
    <Card
      title={`Next ${situation.kind}`}
      aside={
        plan && (
          <small>
            {plan.weapon.name}
            {plan.kind === "shot" && `, ${formatRate(rateOfFire(plan.weapon, adjDX(figure, rules).value))}`}
          </small>
        )
      }
    >
      {plan && <Forecast plan={plan} />}
      {why && <Note>{why}</Note>}
      {children}
      {plan && (
        <Modifiers
          figure={figure}
          plan={plan}
          kinds={kinds}
          now={settle(figure, target, situation)}
          change={(changed) => {
            rolling.current = false;
            setChosen((latest) => ({ ...latest, ...changed }));
          }}
        />
      )}
      {main ? (
        <MainAction {...button}>{act}</MainAction>
      ) : (
        <button type="button" class="primary" {...button}>
          {act}
        </button>
      )}
      {asking && why && (
        <Overrule
          act={act}
          why={why}
          onOverrule={() => roll(onAttack, true)}
          onClose={() => setAsking(false)}
        >
          {why === ALREADY_ACTED && onNextTurn && (
            <button type="button" class="primary" onClick={() => roll(onNextTurn)}>
              {act} in the next turn
            </button>
          )}
        </Overrule>
      )}
    </Card>
  );
}
