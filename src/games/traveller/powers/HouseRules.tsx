import { MAX_NAME } from "../../../rules/fields";
import { accept, capitalise, plural } from "../../../rules/text";
import { formatWeight } from "../../../rules/traveller/lift";
import { RANGES, rangeLimit } from "../../../rules/traveller/ranges";
import type { Psion } from "../../../rules/traveller/schema";
import {
  LOST_LIFTS,
  liftKey,
  NUMBERS,
  RANGE_COSTS,
  rangeKey,
  withHouseRule,
} from "../../../rules/traveller/tables";
import { MAX_RATING } from "../../../rules/traveller/talents";
import { parseWeight } from "../../../rules/traveller/uses/measures";
import { MAX_POINTS } from "../../../rules/traveller/uses/schema";
import { editPart, setter, TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card, Fold } from "../../../ui/Card";
import { NumberField } from "../../../ui/NumberField";
import { ParsedField } from "../../../ui/ParsedField";
import { TextField } from "../../../ui/TextField";
import { HALF_TYPED } from "./UseFields";

function SpecialTalent({ value: { special }, edit }: FormProps<Psion>) {
  const set = setter(
    editPart(
      edit,
      (psion) => psion.special,
      (psion, changed) => ({ ...psion, special: changed }),
    ),
    TYPING,
  );
  return (
    <Card title="Special talent">
      <TextField
        label="Called"
        max={MAX_NAME}
        value={special.name}
        onChange={set("name", "Special talent's name")}
      />
      <div class="fields">
        <NumberField
          label="Level needed"
          min={1}
          max={MAX_RATING}
          value={special.level}
          onChange={set("level", "Special talent's level")}
        />
        <NumberField
          label="Cost in points"
          min={0}
          max={MAX_POINTS}
          value={special.cost}
          onChange={set("cost", "Special talent's cost")}
        />
      </div>
    </Card>
  );
}

export function HouseRules(props: FormProps<Psion>) {
  const { value, edit } = props;
  const changed = Object.keys(value.house).length;
  const set = (key: string, label: string, to: number | null) =>
    edit(`House rule: ${label}`, (latest) => withHouseRule(latest, key, to), TYPING);
  const number = (key: string, label: string, usual: number, max: number) => (
    <NumberField
      key={key}
      plain
      label={label}
      hint={key in value.house ? `Usually ${usual}` : undefined}
      min={0}
      max={max}
      value={value.house[key] ?? usual}
      onChange={(to) => set(key, label, to === usual ? null : to)}
    />
  );
  return (
    <>
      {(value.talents.special || value.devices.some(({ power }) => power === "special")) && (
        <SpecialTalent {...props} />
      )}
      <Fold title="House rules" hint={changed ? plural(changed, "change") : undefined}>
        <small>
          These numbers are unconfirmed. If your books differ, type yours; they are kept with this sheet.
        </small>
        {value.rules === "burke" && (
          <>
            <h3>Four weights lost from the source</h3>
            <div class="fields psi-house">
              {LOST_LIFTS.map((level) => (
                <ParsedField<number | null>
                  key={level}
                  label={`Lift at level ${level}`}
                  placeholder="lost"
                  value={value.house[liftKey(level)] ?? null}
                  format={(kg) => (kg ? formatWeight(kg) : "")}
                  parse={(text) => (text.trim() ? parseWeight(text) : accept(null))}
                  unfinished={HALF_TYPED}
                  onChange={(kg) => set(liftKey(level), `lift at level ${level}`, kg)}
                />
              ))}
            </div>
          </>
        )}
        <h3>Throws and drugs</h3>
        <div class="fields psi-house">
          {Object.entries(NUMBERS).map(([key, [label, usual, max]]) => number(key, label, usual, max))}
        </div>
        {Object.entries(RANGE_COSTS).map(([talent, costs]) => (
          <Fold key={talent} title={`${capitalise(talent)} range costs`}>
            <div class="fields psi-house">
              {RANGES.slice(0, costs.length).map((range, at) =>
                number(
                  rangeKey(talent, at),
                  `${capitalise(talent)} at ${rangeLimit(range)}`,
                  costs[at] ?? 0,
                  MAX_POINTS,
                ),
              )}
            </div>
          </Fold>
        ))}
        <button
          type="button"
          disabled={!changed}
          onClick={() => setter(edit)("house", "Clear house rules")({})}
        >
          Clear house rules
        </button>
      </Fold>
    </>
  );
}
