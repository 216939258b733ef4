import { placeWound } from "../../../rules/traveller/character/damage";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { PHYSICAL, pointsLeft, shortName } from "../../../rules/traveller/character/wounds";
import type { PsionProps } from "../props";

/** Asks where the next waiting die of a wound falls. */
export function Placing({ value, edit }: Pick<PsionProps, "value" | "edit">) {
  const [next, ...later] = value.unplaced;
  return (
    <fieldset class="field">
      <legend>
        <b class="danger">Where does the {next} fall?</b>
        {later.length > 0 && ` Then ${later.join(", ")}.`}
      </legend>
      <div class="actions">
        {PHYSICAL.map((id) => (
          <button
            type="button"
            key={id}
            disabled={!pointsLeft(value, id)}
            onClick={() => edit(ACT_LABELS.placeWound, (latest) => placeWound(latest, id))}
          >
            {next} on {shortName(id)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
