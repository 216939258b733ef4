import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { addGear } from "../../../rules/traveller/character/possessions";
import { putOnBelt, WEAPONS } from "../../../rules/traveller/character/zentag";
import { Fold } from "../../../ui/Card";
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
        </Fold>
      )}
    </>
  );
}
