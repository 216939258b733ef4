import { useState } from "preact/hooks";
import { plural } from "../../../rules/text";
import {
  answerPrime,
  CALENDAR,
  formatClock,
  MAX_WAIT,
  primeOffered,
  UNITS,
  type Unit,
} from "../../../rules/traveller/path/clock";
import { gainsExperience, monthlyThrows } from "../../../rules/traveller/path/experience";
import { Card } from "../../../ui/Card";
import { Select } from "../../../ui/choices";
import { Note } from "../../../ui/Note";
import { NumberField } from "../../../ui/NumberField";
import type { PsionProps } from "../props";
import { ThrowOdds } from "./parts";

const UNIT_OPTIONS = UNITS.map((value) => ({ value, label: `${value}s` }));

export function Clock({ value, edit, act }: PsionProps) {
  const [count, setCount] = useState(1);
  const [unit, setUnit] = useState<Unit>("day");
  const pass = (many: number, of: Unit) => act("passTime", { count: many, unit: of });
  const answer = (label: string, raise: boolean) => (
    <button type="button" onClick={() => edit(label, (latest) => answerPrime(latest, raise))}>
      {label}
    </button>
  );
  const throws = gainsExperience(value) ? monthlyThrows(value) : [];
  return (
    <Card title="Clock" aside={<small>{formatClock(value.hours)}</small>}>
      <div class="path-waits">
        {(["hour", "day", "week", "month"] as const).map((each) => (
          <button key={each} type="button" onClick={() => pass(1, each)}>
            +1 {each}
          </button>
        ))}
      </div>
      {primeOffered(value) && (
        <>
          <Note>Ten years after training began, a {value.standing} is expected to be at their best.</Note>
          <div class="actions">
            {answer(`Raise talents to ${value.rating}`, true)}
            {answer("Leave them", false)}
          </div>
        </>
      )}
      <details>
        <summary class="path-more">A longer wait, and the calendar</summary>
        <div class="stack">
          <div class="path-fields">
            <NumberField label="How many" min={1} max={MAX_WAIT} value={count} onChange={setCount} />
            <Select label="Unit of time" value={unit} options={UNIT_OPTIONS} onChange={setUnit} />
          </div>
          <button type="button" onClick={() => pass(count, unit)}>
            Let {plural(count, unit)} pass
          </button>
          <small>
            {CALENDAR} {throws.length > 0 && "Each new month brings these throws:"}
          </small>
          {throws.map((test) => (
            <ThrowOdds key={test.talent} test={test} />
          ))}
        </div>
      </details>
    </Card>
  );
}
