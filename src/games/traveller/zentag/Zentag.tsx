import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { addGear } from "../../../rules/traveller/character/possessions";
import { newBelt, WEAPONS } from "../../../rules/traveller/character/zentag";
import type { Psion } from "../../../rules/traveller/schema";
import { setter } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Fold } from "../../../ui/Card";
import { Belt } from "./Belt";

export function Zentag(props: FormProps<Psion>) {
  const { value, edit } = props;
  return (
    <>
      <Belt {...props} />
      <Fold title="Zentag gear">
        {!value.belt && (
          <button
            type="button"
            class="option"
            onClick={() => setter(edit)("belt", ACT_LABELS.addBelt)(newBelt())}
          >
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
            Add {name.toLowerCase()} <small>Tech level 9+. {effect}. Set its weight under Edit.</small>
          </button>
        ))}
      </Fold>
    </>
  );
}
