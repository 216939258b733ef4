import { useState } from "preact/hooks";
import type { Roll } from "../../../rules/dice";
import { isDead, woundsOf } from "../../../rules/traveller/character/condition";
import { parseDamage } from "../../../rules/traveller/character/damage";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import {
  closeFight,
  mayHaveMedic,
  needsFacility,
  outlookOf,
  seeMedic,
} from "../../../rules/traveller/character/recovery";
import { heal, healAll } from "../../../rules/traveller/character/wounds";
import { characteristicName } from "../../../rules/traveller/upp";
import { woundedParts } from "../../../rules/traveller/uses/perform";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Entry } from "../../../ui/Entry";
import { Note } from "../../../ui/Note";
import { NumberPad } from "../../../ui/NumberPad";
import type { DialogProps, RollDialogProps } from "../props";

export function WoundDialog(props: RollDialogProps) {
  const [first, setFirst] = useState(!props.value.bloodied);
  const take = (roll: Roll) => props.act("wound", { ...roll, first }).then(({ ok }) => ok && props.onClose());
  return (
    <Dialog title={props.title ?? "Wound"} onClose={props.onClose}>
      <Switch
        label="First wound of a fight"
        hint={first ? "It falls whole on a random characteristic." : "You place this one die by die."}
        checked={first}
        onChange={setFirst}
      />
      <fieldset class="pad" aria-label="Dice of damage">
        {[1, 2, 3, 4, 5, 6].map((dice) => (
          <button type="button" key={dice} onClick={() => take({ dice, adds: 0 })}>
            {dice}d
          </button>
        ))}
      </fieldset>
      <Entry
        label="Other dice, or points"
        placeholder="2d+3, or 7"
        parse={parseDamage}
        acts={{ Take: take }}
      />
    </Dialog>
  );
}

export function HealDialog({ value, edit, editPlain = edit, act, onClose }: DialogProps) {
  const hurt = woundedParts(value);
  const finish =
    (label: string, rule: typeof healAll, on = editPlain) =>
    () => {
      onClose();
      on(label, rule);
    };
  return (
    <Dialog title="Heal" onClose={onClose}>
      {isDead(value) && <Note>The dead do not heal. Any healing here takes the death back.</Note>}
      {outlookOf(value) && <p>{outlookOf(value)}</p>}
      {mayHaveMedic(value) && (
        <button type="button" onClick={finish("See a medic", seeMedic)}>
          Medic: 30 minutes, Medical-1 and a kit
        </button>
      )}
      {needsFacility(value) && (
        <button type="button" onClick={() => act("enterFacility", {}).then(({ ok }) => ok && onClose())}>
          Facility: 5d days, Medical-3
        </button>
      )}
      {hurt.map((id) => {
        const label = `Points of ${characteristicName(id)} to heal`;
        return (
          <div class="field" key={id}>
            <small aria-hidden="true">{label}</small>
            <NumberPad
              label={label}
              min={1}
              max={woundsOf(value, id)}
              onPick={(points) => {
                if (hurt.length === 1) onClose();
                edit(ACT_LABELS.heal, (latest) => heal(latest, id, points));
              }}
            />
          </div>
        );
      })}
      <div class="actions">
        {value.bloodied && !value.unplaced.length && (
          <button type="button" onClick={finish(ACT_LABELS.endFight, closeFight)}>
            End the fight
          </button>
        )}
        <button type="button" onClick={finish(ACT_LABELS.healAll, healAll, edit)}>
          Heal all
        </button>
      </div>
    </Dialog>
  );
}
