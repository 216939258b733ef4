import { MAX_NAME } from "../../../rules/fields";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { MAX_TERMS } from "../../../rules/traveller/character/schema";
import type { Psion } from "../../../rules/traveller/schema";
import { MAX_AGE } from "../../../rules/traveller/schema";
import { titleOf } from "../../../rules/traveller/upp";
import { setter, TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { NumberField } from "../../../ui/NumberField";
import { TextField } from "../../../ui/TextField";

export function Career({ value, edit }: FormProps<Psion>) {
  const { career, rank, terms, age } = value;
  const set = setter(edit, TYPING);
  const title = titleOf(value.characteristics);
  return (
    <Card title="Career" aside={title && <span class="tag">{title}</span>}>
      <div class="fields">
        <TextField label="Service" max={MAX_NAME} value={career} onChange={set("career", "Change career")} />
        <TextField label="Rank" max={MAX_NAME} value={rank} onChange={set("rank", "Change rank")} />
        <NumberField
          label="Terms"
          min={0}
          max={MAX_TERMS}
          value={terms}
          onChange={set("terms", "Change terms")}
        />
        <NumberField label="Age" min={0} max={MAX_AGE} value={age} onChange={set("age", ACT_LABELS.age)} />
      </div>
    </Card>
  );
}
