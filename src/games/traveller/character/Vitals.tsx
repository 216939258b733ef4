import { useState } from "preact/hooks";
import { capitalise, signed } from "../../../rules/text";
import { placeWound } from "../../../rules/traveller/character/damage";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { burdenOf } from "../../../rules/traveller/character/load";
import { BELT_CAPACITY } from "../../../rules/traveller/character/schema";
import { currentOf, PHYSICAL, pointsLeft, woundState } from "../../../rules/traveller/character/wounds";
import type { Psion } from "../../../rules/traveller/schema";
import { CHARACTERISTICS, type Characteristic, characteristicName } from "../../../rules/traveller/upp";
import type { FormProps } from "../../../sheet/kind";
import { Stat } from "../../../ui/Stat";
import { RollButton } from "../RollButton";
import { ThrowDialog } from "./ThrowDialog";
import { HealDialog, WoundDialog } from "./Wounds";

const shortName = (id: Characteristic) => capitalise(id.slice(0, 3));

function Unplaced({ value, edit }: FormProps<Psion>) {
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
            class="danger"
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

/** What play needs on every tab: the characteristics as they stand, a throw, and wounds. */
export function Vitals(props: FormProps<Psion>) {
  const { value } = props;
  const [open, setOpen] = useState<"throw" | "wound" | "heal">();
  const dialog = { ...props, onClose: () => setOpen(undefined) };
  const state = woundState(value);
  const { penalty } = burdenOf(value);
  const tags = [
    state !== "well" && capitalise(state),
    penalty < 0 && `Load ${signed(penalty)}`,
    value.belt?.mode === "shield" && `Belt ${value.belt.charge} of ${BELT_CAPACITY}`,
    value.belt?.mode === "float" && "Floating",
  ].flatMap((tag) => tag || []);
  return (
    <section class="card trav-vitals" aria-label="Characteristics">
      <div class="trav-scores">
        {CHARACTERISTICS.map((id) => {
          const current = currentOf(value, id);
          return (
            <div
              key={id}
              title={characteristicName(id)}
              class={current.value < value.characteristics[id] ? "trav-low" : undefined}
            >
              <Stat label={shortName(id)} value={current} />
            </div>
          );
        })}
      </div>
      <div class="stack">
        {tags.length > 0 && (
          <p class="trav-tags">
            {tags.map((tag) => (
              <span class={tag === capitalise(state) ? "tag trav-hurt" : "tag"} key={tag}>
                {tag}
              </span>
            ))}
          </p>
        )}
        {value.unplaced.length > 0 && <Unplaced {...props} />}
        <div class="actions">
          <RollButton onClick={() => setOpen("throw")}>Throw</RollButton>
          <button type="button" disabled={state === "dead"} onClick={() => setOpen("wound")}>
            Wound
          </button>
          {state !== "well" && (
            <button type="button" onClick={() => setOpen("heal")}>
              Heal
            </button>
          )}
        </div>
      </div>
      {open === "throw" && <ThrowDialog {...dialog} />}
      {open === "wound" && <WoundDialog {...dialog} />}
      {open === "heal" && <HealDialog {...dialog} />}
    </section>
  );
}
