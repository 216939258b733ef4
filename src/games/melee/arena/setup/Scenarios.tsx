import { SCENARIOS } from "../../../../rules/melee/arena/scenarios";
import { SCENARIO_IDS, type startingActions } from "../../../../rules/melee/arena/starting";
import type { Fight } from "../../../../rules/melee/fight/schema";
import type { Act } from "../../../../sheet/act";
import { Card } from "../../../../ui/Card";
import { Counter } from "../../../../ui/Counter";
import { useOnce } from "../../../../ui/useOnce";
import { FACES } from "../../faces";
import "./setup.css";

type Props = { act: Act<Fight, typeof startingActions>; setEditing: (editing: boolean) => void };

/** The fights that begin in one tap, for a fight with nobody in it. */
export function Scenarios({ act, setEditing }: Props) {
  const once = useOnce();
  return (
    <Card title="Scenarios against the app">
      <div class="scenarios">
        {SCENARIO_IDS.map((scenario) => {
          const { title, blurb, sides } = SCENARIOS[scenario];
          const start = async () => (await act("startScenario", { scenario })).ok && setEditing(false);
          return (
            <button type="button" key={scenario} onClick={() => once(start)}>
              {sides.map(([name, ...troops], side) => (
                <Counter key={name} side={side} art={FACES[troops.at(-1)?.people ?? "hoplite"]} />
              ))}
              <span>
                {title} <small>{blurb}</small>
              </span>
            </button>
          );
        })}
      </div>
    </Card>
  );
}
