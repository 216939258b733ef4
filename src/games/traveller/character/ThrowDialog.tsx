import { useState } from "preact/hooks";
import { formatRoll } from "../../../rules/dice";
import { formatChance } from "../../../rules/odds";
import { signed } from "../../../rules/text";
import { type Attempt, throwBonus, throwChance } from "../../../rules/traveller/character/throw";
import { WEAPON_BONUS, weaponsCarried } from "../../../rules/traveller/character/zentag";
import { Select, Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { NumberField } from "../../../ui/NumberField";
import type { RollDialogProps } from "../props";

/** A throw's choices last only while the dialog is open, so no modifier is carried into the next throw. */
export function ThrowDialog(props: RollDialogProps & { skill?: string }) {
  const { value, act, onClose, skill = "", title = "Throw" } = props;
  const [attempt, setAttempt] = useState<Attempt>({ target: 8, skill, weapon: "", modifier: 0 });
  const change = (part: Partial<Attempt>) => setAttempt({ ...attempt, ...part });
  return (
    <Dialog title={title} onClose={onClose}>
      <Select
        label="Skill"
        value={attempt.skill}
        options={[
          { value: "", label: "No skill" },
          ...value.skills.map(({ name, level }) => ({ value: name, label: `${name} ${signed(level)}` })),
        ]}
        onChange={(name) => change({ skill: name })}
      />
      <div class="fields">
        <NumberField
          label="Needs"
          min={2}
          max={30}
          value={attempt.target}
          onChange={(target) => change({ target })}
        />
        <NumberField
          label="Modifier"
          min={-20}
          max={20}
          value={attempt.modifier}
          onChange={(modifier) => change({ modifier })}
        />
      </div>
      {weaponsCarried(value).map((name) => (
        <Switch
          key={name}
          label={`${name} in melee ${signed(WEAPON_BONUS)}`}
          checked={attempt.weapon === name}
          onChange={(on) => change({ weapon: on ? name : "" })}
        />
      ))}
      <h3 aria-live="polite">{formatChance(throwChance(value, attempt))} to succeed</h3>
      <button
        type="button"
        class="primary"
        onClick={() => act("throw", attempt).then(({ ok }) => ok && onClose())}
      >
        Roll {formatRoll({ dice: 2, adds: throwBonus(value, attempt) })} for {attempt.target}+
      </button>
    </Dialog>
  );
}
