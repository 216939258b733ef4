import { useState } from "preact/hooks";
import { canAct } from "../../../rules/traveller/character/condition";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { MAX_SKILL_LEVEL } from "../../../rules/traveller/character/schema";
import {
  formatSkill,
  learn,
  MIN_SKILL_LEVEL,
  parseSkill,
  setSkill,
} from "../../../rules/traveller/character/skills";
import { TYPING } from "../../../sheet/edit";
import { Card } from "../../../ui/Card";
import { Entry } from "../../../ui/Entry";
import { IconButton } from "../../../ui/Icon";
import { NumberField } from "../../../ui/NumberField";
import type { PsionProps } from "../props";
import { ThrowDialog } from "./ThrowDialog";

export function Skills(props: PsionProps) {
  const { value, edit, editing } = props;
  const [thrown, setThrown] = useState<string>();
  const able = canAct(value);
  const remove = (name: string) =>
    edit(`Remove ${name}`, (latest) => ({
      ...latest,
      skills: latest.skills.filter((skill) => skill.name !== name),
    }));
  return (
    <Card
      title="Skills"
      aside={!editing && able && value.skills.length > 0 && <small>Tap one to throw</small>}
    >
      <div class={editing ? "stack" : "trav-tags"}>
        {value.skills.map(({ name, level }) =>
          editing ? (
            <div class="trav-line" key={name}>
              <span>{name}</span>
              <NumberField
                hideLabel
                label={`${name} level`}
                min={MIN_SKILL_LEVEL}
                max={MAX_SKILL_LEVEL}
                value={level}
                onChange={(typed) =>
                  edit(`Change ${name}`, (latest) => setSkill(latest, name, typed, MIN_SKILL_LEVEL), TYPING)
                }
              />
              <IconButton icon="bin" label={`Remove ${name}`} onClick={() => remove(name)} />
            </div>
          ) : (
            <button type="button" key={name} disabled={!able} onClick={() => setThrown(name)}>
              {formatSkill({ name, level })}
            </button>
          ),
        )}
      </div>
      {!editing && !value.skills.length && <p class="soft">None yet. Tap Edit to add them.</p>}
      {editing && (
        <Entry
          label="New skill"
          placeholder="Pilot-2"
          parse={parseSkill}
          acts={{ Learn: (skill) => edit(ACT_LABELS.learn, (latest) => learn(latest, skill)) }}
        />
      )}
      {thrown !== undefined && <ThrowDialog {...props} skill={thrown} onClose={() => setThrown(undefined)} />}
    </Card>
  );
}
