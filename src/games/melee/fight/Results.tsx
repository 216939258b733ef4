import { useEffect } from "preact/hooks";
import { verdict } from "../../../rules/melee/fight/sides";
import { Card } from "../../../ui/Card";
import { HandBack } from "./HandBack";
import type { FightProps } from "./props";

export function Results(props: FightProps) {
  const { fight, act } = props;
  // A fight can be ended from the foot of a long page.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  const anyStored = fight.fighters.some(({ source }) => source);
  return (
    <>
      <Card title="The fight is over">
        <h3 class="fight-name">{verdict(fight) ?? `Broken off in turn ${fight.turn}.`}</h3>
        {!anyStored && <p class="soft">No figure came from the library, so there is nothing to hand back.</p>}
        <button type="button" onClick={() => act("fightOn", {})}>
          Fight on
        </button>
      </Card>
      {anyStored && <HandBack {...props} />}
    </>
  );
}
