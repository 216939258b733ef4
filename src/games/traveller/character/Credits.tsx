import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { formatCredits, parsePayment, transact } from "../../../rules/traveller/character/possessions";
import { MAX_CREDITS } from "../../../rules/traveller/character/schema";
import type { Psion } from "../../../rules/traveller/schema";
import { setter, TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { Entry } from "../../../ui/Entry";
import { NumberField } from "../../../ui/NumberField";

export function Credits({ value, edit, editing }: FormProps<Psion>) {
  return (
    <Card title="Credits" aside={<h3>{formatCredits(value.credits)}</h3>}>
      {editing ? (
        <NumberField
          plain
          label="Credits in hand"
          min={0}
          max={MAX_CREDITS}
          value={value.credits}
          onChange={setter(edit, TYPING)("credits", "Change credits")}
        />
      ) : (
        <Entry
          numeric
          label="Amount"
          parse={parsePayment}
          acts={{
            Spend: (amount) => edit(ACT_LABELS.spend, (latest) => transact(latest, -amount)),
            Earn: (amount) => edit(ACT_LABELS.earn, (latest) => transact(latest, amount)),
          }}
        />
      )}
    </Card>
  );
}
