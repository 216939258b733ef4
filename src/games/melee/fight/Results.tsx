import { verdict } from "../../../rules/melee/fight/sides";
import { EndActions, Outcome } from "../../../sheet/results";
import { HandBack } from "./HandBack";
import type { FightProps } from "./props";

export function Results(props: FightProps) {
  const { fight, act } = props;
  const anyStored = fight.fighters.some(({ source }) => source);
  return (
    <>
      <Outcome verdict={verdict(fight) ?? `Broken off in turn ${fight.turn}.`} anyStored={anyStored} />
      {anyStored ? <HandBack {...props} /> : <EndActions onFightOn={() => act("fightOn", {})} />}
    </>
  );
}
