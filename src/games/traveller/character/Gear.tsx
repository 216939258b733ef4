import { signed } from "../../../rules/text";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { BELT_KG, burdenOf, formatKg, parseKg } from "../../../rules/traveller/character/load";
import { addGear, dropGear, parseItem } from "../../../rules/traveller/character/possessions";
import { zentagWeapon } from "../../../rules/traveller/character/zentag";
import type { Psion } from "../../../rules/traveller/schema";
import { TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { Entry } from "../../../ui/Entry";
import { IconButton } from "../../../ui/Icon";
import { Note } from "../../../ui/Note";
import { ParsedField } from "../../../ui/ParsedField";

export function Gear({ value, edit, editing }: FormProps<Psion>) {
  const { kg: load, free, double, most, penalty, tooHeavy } = burdenOf(value);
  const weigh = (at: number, name: string) => (kg: number) =>
    edit(
      `Change the weight of item ${at + 1}, ${name}`,
      (latest) => ({
        ...latest,
        gear: latest.gear.map((item, index) => (index === at ? { ...item, kg } : item)),
      }),
      TYPING,
    );
  return (
    <Card title="Load" aside={<h3>{formatKg(load)}</h3>}>
      <small>
        Free to {free} kg, −1 to {double} kg, −2 to {most} kg.
        {value.belt && ` The belt's ${BELT_KG} kg is counted.`}
      </small>
      {penalty < 0 && (
        <Note>
          {tooHeavy && "This is more than can be carried. "}
          {signed(penalty)} to Strength, Dexterity and Endurance.
        </Note>
      )}
      <ul class="list trav-gear">
        {value.gear.map(({ name, kg }, at) => (
          <li class="trav-line" key={`${at} ${name}`}>
            <span>
              {name}
              <small>{zentagWeapon(name)?.effect}</small>
            </span>
            {editing ? (
              <ParsedField
                hideLabel
                label={`Weight of ${name}`}
                value={kg}
                format={formatKg}
                parse={parseKg}
                unfinished={/^[\d.,]* ?[a-z]*$/i}
                onChange={weigh(at, name)}
              />
            ) : (
              kg > 0 && <span class="soft">{formatKg(kg)}</span>
            )}
            <IconButton
              icon="bin"
              label={`Remove ${name}`}
              onClick={() => edit(ACT_LABELS.dropGear, (latest) => dropGear(latest, name, kg))}
            />
          </li>
        ))}
      </ul>
      <Entry
        label="New item, with its weight in kg or lb"
        placeholder="Rifle 4 kg"
        parse={parseItem}
        acts={{ Add: ({ name, kg }) => edit(ACT_LABELS.addGear, (latest) => addGear(latest, name, kg)) }}
      />
    </Card>
  );
}
