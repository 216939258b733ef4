import { useState } from "preact/hooks";
import { type Figure, GUARDS, MAX_HITS, POSTURES } from "../../rules/melee/schema";
import { guardObjection, STANCE_NAMES } from "../../rules/melee/turn";
import { capitalise } from "../../rules/text";
import { TYPING } from "../../sheet/edit";
import { Fold } from "../../ui/Card";
import { Choice, Switch } from "../../ui/choices";
import { NumberField } from "../../ui/NumberField";
import { Overrule } from "./Overrule";
import { optionsOf, type PlayProps } from "./props";

const SWITCHES = [
  ["grappling", "+4 DX, with a ready dagger or bare hands"],
  ["onBody", "−2 DX on his own attacks"],
  ["behindBody", "Cover from shots while he kneels or lies"],
  ["reeling", "−2 DX until the end of his next action"],
] as const;

export function Stance({ figure, rules, act, onMap }: PlayProps) {
  const [wanted, setWanted] = useState<Figure["guard"]>("none");
  const why = guardObjection(figure, wanted, rules);
  const guard = (chosen: Figure["guard"], overruled = false) => act("guard", { guard: chosen, overruled });
  const on = SWITCHES.filter(([key]) => figure[key]).map(([key]) => STANCE_NAMES[key].toLowerCase());
  // On a map, hand to hand can be ended here, but is begun by entering a foe's hex.
  const offered = SWITCHES.filter(
    ([key]) => !onMap || key === "reeling" || (key === "grappling" && figure.grappling),
  );
  return (
    <Fold title="Stance" hint={[figure.posture, ...on].join(", ")}>
      <Choice
        label="Guard this turn"
        value={figure.guard}
        options={optionsOf(GUARDS)}
        onChange={(chosen) => (guardObjection(figure, chosen, rules) ? setWanted(chosen) : guard(chosen))}
      />
      <Choice
        label="Posture"
        value={figure.posture}
        options={optionsOf(POSTURES)}
        onChange={(posture) => act("posture", { posture })}
      />
      {offered.map(([key, hint]) => (
        <Switch
          key={key}
          label={STANCE_NAMES[key]}
          hint={hint}
          checked={figure[key]}
          onChange={(on) => act("stance", { which: key, on })}
        />
      ))}
      <NumberField
        label="Hits taken"
        hint="To correct the total"
        min={0}
        max={MAX_HITS}
        value={figure.hits}
        onChange={(hits) => act("correctHits", { hits }, TYPING)}
      />
      {why && (
        <Overrule
          act={capitalise(wanted)}
          why={why}
          onOverrule={() => guard(wanted, true)}
          onClose={() => setWanted("none")}
        />
      )}
    </Fold>
  );
}
