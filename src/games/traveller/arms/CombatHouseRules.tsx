import { useState } from "preact/hooks";
import { plural, reject } from "../../../rules/text";
import { formatKg, parseKg } from "../../../rules/traveller/character/load";
import { DOUBTS, formatDoubt, withRule } from "../../../rules/traveller/combat/doubts";
import type { CombatHouse, Doubt } from "../../../rules/traveller/combat/house";
import { isWeight } from "../../../rules/traveller/combat/listed";
import { Fold } from "../../../ui/Card";
import { Choice, Select, Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";
import { ParsedField } from "../../../ui/ParsedField";
import { settleFields } from "../../../ui/unsettled";
import "./arms.css";

type Props = {
  house: CombatHouse | undefined;
  /** Is given all the house rules, and a label for Undo. */
  onChange: (house: CombatHouse, label: string) => void;
  /** Left out, every topic shows. */
  topics?: readonly (keyof typeof DOUBTS)[];
};

const TOPICS = Object.keys(DOUBTS) as (keyof typeof DOUBTS)[];

export function CombatHouseRules({ house = {}, onChange, topics = TOPICS }: Props) {
  const [topic, setTopic] = useState<keyof typeof DOUBTS>("Combat");
  const changed = Object.keys(house).length;
  function field([key, doubt]: [string, Doubt]) {
    const { label, book, min, max, options } = doubt;
    const value = house[key] ?? book;
    const set = (to: number) => onChange(withRule(house, key, to, book), `House rule: ${label}`);
    const hint = key in house ? `Usually ${formatDoubt(key, doubt).toLowerCase()}` : undefined;
    const shared = { label, value, hint, onChange: set };
    const parse = (text: string) => {
      const kg = parseKg(text);
      return kg.ok && kg.value > max ? reject(`At most ${formatKg(max)}.`) : kg;
    };
    if (doubt.switch)
      return <Switch key={key} {...shared} checked={value > 0} onChange={(on) => set(Number(on))} />;
    if (options)
      return (
        <Select
          key={key}
          {...shared}
          options={options.map((_, at) => ({ value: min + at, label: formatDoubt(key, doubt, min + at) }))}
        />
      );
    return isWeight(key) ? (
      <ParsedField key={key} {...shared} format={formatKg} parse={parse} unfinished={/^[\d.,]* ?[a-z]*$/i} />
    ) : (
      <NumberField key={key} {...shared} plain min={min} max={max} />
    );
  }
  return (
    <Fold title="Book 1 house rules" hint={changed ? plural(changed, "change") : undefined}>
      <small>These numbers are unconfirmed. If your book differs, type yours.</small>
      <Choice
        hideLabel
        label="House rules for"
        value={topic}
        options={topics.map((value) => ({ value, label: value }))}
        onChange={(to) => settleFields() && setTopic(to)}
      />
      <div class="fields arms-fields">{Object.entries(DOUBTS[topic]).map(field)}</div>
      <button type="button" disabled={!changed} onClick={() => onChange({}, "Clear Book 1 house rules")}>
        Clear Book 1 house rules
      </button>
    </Fold>
  );
}
