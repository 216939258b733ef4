import { AZHANTI } from "../../../rules/traveller/character/azhanti";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { addGear } from "../../../rules/traveller/character/possessions";
import { putOnBelt, WEAPONS } from "../../../rules/traveller/character/zentag";
import { setter } from "../../../sheet/edit";
import { Fold } from "../../../ui/Card";
import { Switch } from "../../../ui/choices";
import type { PsionProps } from "../props";
import { Belt } from "./Belt";

export function Zentag(props: PsionProps) {
  const { value, edit } = props;
  return (
    <>
      <Belt {...props} />
      {props.editing && (
        <Fold title="Zentag gear">
          {!value.belt && (
            <button type="button" class="option" onClick={() => edit(ACT_LABELS.addBelt, putOnBelt)}>
              Add shield belt <small>Tech level 16, 2 kg. Turns attacks and absorbs energy.</small>
            </button>
          )}
          {WEAPONS.map(({ name, effect }) => (
            <button
              type="button"
              class="option"
              key={name}
              onClick={() => edit(ACT_LABELS.addGear, (latest) => addGear(latest, name, 0))}
            >
              Add {name.toLowerCase()} <small>Tech level 9+. {effect}. Set its weight above.</small>
            </button>
          ))}
          <Switch
            label="Azhanti High Lightning"
            hint={`The belt stores ${AZHANTI.holds} penetration factors. To the melee factor, a blade adds ${AZHANTI.blade} and a pike ${AZHANTI.pike}.`}
            checked={Boolean(value.azhanti)}
            onChange={setter(edit)("azhanti", "Azhanti High Lightning")}
          />
        </Fold>
      )}
    </>
  );
}
