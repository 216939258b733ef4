import { capitalise } from "../../rules/text";
import type { Psion } from "../../rules/traveller/schema";
import {
  CHARACTERISTICS,
  type Characteristic,
  characteristicName,
  formatUpp,
  MAX_DIGIT,
  parseUpp,
  rollCharacteristics,
} from "../../rules/traveller/upp";
import { Card } from "../../ui/Card";
import { roller } from "../../ui/dice/roll";
import { NumberField } from "../../ui/NumberField";
import { ParsedField } from "../../ui/ParsedField";
import { type SheetProps, setter, TYPING } from "../../ui/sheet";
import { RollButton } from "./RollButton";

export function CharacteristicsEditor({ value, edit }: SheetProps<Psion>) {
  const roll = () => roller(value, edit)("Roll UPP", rollCharacteristics);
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
      <div class="psi-upp">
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
      <div class="psi-fields">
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

export const CharacteristicsCard = ({ psion }: { psion: Psion }) => (
  <section class="card" aria-label="Characteristics">
    <dl class="psi-scores">
      {CHARACTERISTICS.map((id) => (
        <div key={id}>
          <dt class="soft">
            <span aria-hidden="true">{capitalise(id.slice(0, 3))}</span>
            <span class="unseen">{characteristicName(id)}</span>
          </dt>
          <dd>{psion.characteristics[id]}</dd>
        </div>
      ))}
    </dl>
  </section>
);
