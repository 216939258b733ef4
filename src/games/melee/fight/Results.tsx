import { useEffect } from "preact/hooks";
import { verdict } from "../../../rules/melee/fight/sides";
import { MainAction } from "../../../ui/bar";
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
      <div>
        <h2 class="fight-name">{verdict(fight) ?? `Broken off in turn ${fight.turn}.`}</h2>
        <small>
          The fight is over.
          {!anyStored && " No figure came from the library, so there is nothing to hand back."}
        </small>
      </div>
      {anyStored ? (
        <HandBack {...props} />
      ) : (
        <MainAction onClick={() => act("fightOn", {})}>Fight on</MainAction>
      )}
    </>
  );
}
