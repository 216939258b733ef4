import { useState } from "preact/hooks";
import { MAX_SPAN, SPAN_UNITS, type SpanUnit } from "../../../rules/campaign/calendar";
import { capitalise } from "../../../rules/text";
import { Choice } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { NumberPad } from "../../../ui/NumberPad";
import type { ActProps } from "./form";
import { letTimePass } from "./time";

const UNITS = SPAN_UNITS.map((unit) => ({ value: unit, label: `${capitalise(unit)}s` }));

export function TimeDialog({ running, onClose }: ActProps) {
  const [unit, setUnit] = useState<SpanUnit>("week");
  function pass(count: number) {
    onClose();
    letTimePass(running, count, unit);
  }
  return (
    <Dialog title="Time passes" quick onClose={onClose}>
      <Choice label="Unit" hideLabel value={unit} options={UNITS} onChange={setUnit} />
      <NumberPad label={`How many ${unit}s`} min={1} max={MAX_SPAN} shown={12} onPick={pass} />
    </Dialog>
  );
}
