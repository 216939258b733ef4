import type { Overrules } from "../../../../rules/melee/arena/attacks";
import type { Plan } from "../../../../rules/melee/plan";
import type { Situation } from "../../../../rules/melee/situation";
import { Switch } from "../../../../ui/choices";
import { NumberField } from "../../../../ui/NumberField";

type Props = {
  plan: Plan;
  now: Required<Situation> & Overrules;
  /** Whether anyone stands in the line of flight. */
  crowded: boolean;
  change: (changed: Overrules) => void;
};

/** What the map has worked out about the attacker himself, for the table to overrule. */
export const MapTerms = ({ plan: { kind, weapon }, now, crowded, change }: Props) => (
  <>
    {kind === "strike" && weapon.extraHexes ? (
      <NumberField
        label="Choke-up"
        min={0}
        max={weapon.extraHexes}
        value={now.chokeUp}
        onChange={(chokeUp) => change({ chokeUp })}
      />
    ) : null}
    {weapon.pike && (
      <Switch label="In phalanx" checked={now.phalanx} onChange={(phalanx) => change({ phalanx })} />
    )}
    <Switch label="Standing on a body" checked={now.onBody} onChange={(onBody) => change({ onBody })} />
    {crowded && (
      <Switch
        label="No one in the way"
        checked={Boolean(now.clear)}
        onChange={(clear) => change({ clear })}
      />
    )}
  </>
);
