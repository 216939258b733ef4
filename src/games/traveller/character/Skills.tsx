import { useState } from "preact/hooks";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { MAX_SKILL_LEVEL } from "../../../rules/traveller/character/schema";
import { learn, parseSkill, setSkill } from "../../../rules/traveller/character/skills";
import type { Psion } from "../../../rules/traveller/schema";
import { TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { Entry } from "../../../ui/Entry";
import { IconButton } from "../../../ui/Icon";
import { NumberField } from "../../../ui/NumberField";
import { ThrowDialog } from "./ThrowDialog";

export function Skills(props: FormProps<Psion>) {
  const { value, edit, editing } = props;
  const [thrown, setThrown] = useState<string>();
  const remove = (name: string) =>
    edit(`Remove ${name}`, (latest) => ({
      ...latest,
      skills: latest.skills.filter((skill) => skill.name !== name),
    }));
  return (
    <Card title="Skills" aside={!editing && value.skills.length > 0 && <small>Tap one to throw</small>}>
      <div class={editing ? "stack" : "trav-tags"}>
        {value.skills.map(({ name, level }) =>
          editing ? (
            <div class="trav-line" key={name}>
              <span>{name}</span>
              <NumberField
                hideLabel
                label={`${name} level`}
                min={0}
                max={MAX_SKILL_LEVEL}
                value={level}
                onChange={(typed) =>
                  edit(`Change ${name}`, (latest) => setSkill(latest, name, typed), TYPING)
                }
              />
              <IconButton icon="bin" label={`Remove ${name}`} onClick={() => remove(name)} />
            </div>
          ) : (
            <button type="button" key={name} onClick={() => setThrown(name)}>
              {name}-{level}
            </button>
          ),
        )}
      </div>
      <Entry
        label="New skill"
        placeholder="Pilot-2"
        parse={parseSkill}
        acts={{ Learn: (skill) => edit(ACT_LABELS.learn, (latest) => learn(latest, skill)) }}
      />
      {thrown !== undefined && <ThrowDialog {...props} skill={thrown} onClose={() => setThrown(undefined)} />}
    </Card>
  );
}
