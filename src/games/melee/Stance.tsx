import { useState } from "preact/hooks";
import { type Figure, GUARDS, MAX_HITS, POSTURES } from "../../rules/melee/schema";
import { guardObjection, setGuard, setPosture } from "../../rules/melee/turn";
import { capitalise } from "../../rules/text";
import { setter, TYPING } from "../../sheet/edit";
import { Fold } from "../../ui/Card";
import { Choice, Switch } from "../../ui/choices";
import { NumberField } from "../../ui/NumberField";
import { Overrule } from "./Overrule";
import { type FigureProps, optionsOf } from "./props";

const SWITCHES = [
  ["grappling", "Hand to hand", "+4 DX, with a ready dagger or bare hands"],
  ["onBody", "Standing on a body", "−2 DX on his own attacks"],
  ["behindBody", "Behind a body", "Cover from shots while he kneels or lies"],
  ["reeling", "Reeling", "−2 DX until the end of his next action"],
] as const;

export function Stance({ figure, rules, edit }: FigureProps) {
  const [wanted, setWanted] = useState<Figure["guard"]>("none");
  const why = guardObjection(figure, wanted, rules);
  const guard = (chosen: Figure["guard"], overruled = false) =>
    edit(chosen === "none" ? "Lowered his guard" : `Chose to ${chosen}`, (latest) =>
      setGuard(latest, chosen, rules, overruled),
    );
  const on = SWITCHES.filter(([key]) => figure[key]).map(([, label]) => label.toLowerCase());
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
        onChange={(posture) => edit(`Now ${posture}`, (latest) => setPosture(latest, posture, rules))}
      />
      {SWITCHES.map(([key, label, hint]) => (
        <Switch
          key={key}
          label={label}
          hint={hint}
          checked={figure[key]}
          onChange={(checked) => setter(edit)(key, `${label}: ${checked ? "yes" : "no"}`)(checked)}
        />
      ))}
      <NumberField
        label="Hits taken"
        hint="To correct the total"
        min={0}
        max={MAX_HITS}
        value={figure.hits}
        onChange={setter(edit, TYPING)(
          "hits",
          `Changed the hits taken${figure.name && ` by ${figure.name}`}`,
        )}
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
