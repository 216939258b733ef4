import { useState } from "preact/hooks";
import { actionObjection } from "../../../rules/melee/turn";
import { Overrule } from "../Overrule";
import type { PlayProps } from "../props";
import type { TakeUp } from "../setup/GearRows";
import { Weapons } from "../setup/Weapons";

type Props = PlayProps & { settingUp: boolean; inTurns: boolean };

/** A figure's weapons and shield in a fight, where taking one up is his action. Under Edit it is a correction. */
export function FighterGear({ settingUp, inTurns, ...props }: Props) {
  const [asked, setAsked] = useState<{ verb: string; run: (overruled: boolean) => void }>();
  const why = inTurns && !settingUp && actionObjection(props.figure, props.rules);
  const takeUp: TakeUp = (verb, run) => (why ? setAsked({ verb, run }) : run(settingUp));
  return (
    <>
      <Weapons {...props} editing={settingUp} takeUp={takeUp} />
      {asked && why && (
        <Overrule
          act={asked.verb}
          why={`Taking up gear is a turn’s action. ${why}`}
          onOverrule={() => asked.run(true)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
