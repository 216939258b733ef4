import {
  CHARACTERISTICS,
  type Characteristic,
  characteristicName,
  formatUpp,
  MAX_DIGIT,
  parseUpp,
} from "../../rules/traveller/upp";
import { setter, TYPING } from "../../sheet/edit";
import { Card } from "../../ui/Card";
import { NumberField } from "../../ui/NumberField";
import { ParsedField } from "../../ui/ParsedField";
import type { PsionProps } from "./props";
import { RollButton } from "./RollButton";

export function CharacteristicsEditor({ value, edit, act }: PsionProps) {
  const roll = () => act("rollUpp", {});
  const setScore = (id: Characteristic) => (score: number) =>
    edit(
      `Change ${characteristicName(id)}`,
      (latest) => ({
        ...latest,
        characteristics: { ...latest.characteristics, [id]: score },
      }),
      TYPING,
    );
  return (
    <Card title="Characteristics">
      <div class="trav-upp">
        <ParsedField
          unfinished={/^\w{0,5}$/}
          label="UPP"
          value={value.characteristics}
          format={formatUpp}
          parse={parseUpp}
          onChange={setter(edit, TYPING)("characteristics", "Change UPP")}
          after={<RollButton onClick={roll}>Roll UPP</RollButton>}
        />
      </div>
      <div class="fields">
        {CHARACTERISTICS.map((id) => (
          <NumberField
            key={id}
            label={characteristicName(id)}
            min={0}
            max={MAX_DIGIT}
            value={value.characteristics[id]}
            onChange={setScore(id)}
          />
        ))}
      </div>
    </Card>
  );
}
