import { parseWhole } from "../rules/text";
import { Icon } from "./Icon";
import { ParsedField } from "./ParsedField";

type Props = {
  label: string;
  /** Null shows an empty box. */
  value: number | null;
  min: number;
  max: number;
  onChange: (value: number) => void;
  /** Puts the box back to empty when a mistake is typed into one that was empty. */
  onClear?: () => void;
  /** Leaves out the − and + buttons, for narrow places and large numbers. */
  plain?: boolean;
  hint?: string;
  hideLabel?: boolean;
  /** Text that may only be half typed. Its message waits until the box is left. */
  unfinished?: RegExp;
};

export function NumberField({ label, value, min, max, onChange, onClear, plain, ...rest }: Props) {
  const step = (by: 1 | -1) => {
    const next = value === null ? min : Math.min(max, value + by);
    return (
      <button
        type="button"
        data-repeats
        disabled={next === value || next < min}
        onClick={() => onChange(next)}
      >
        <Icon name={by > 0 ? "plus" : "minus"} />
        <span class="unseen">{`${by > 0 ? "Raise" : "Lower"} ${label}`}</span>
      </button>
    );
  };
  return (
    <ParsedField<number | null>
      label={label}
      value={value}
      format={(number) => String(number ?? "")}
      parse={(text) => parseWhole(text, min, max)}
      onChange={(number) => (number === null ? onClear?.() : onChange(number))}
      inputMode={min < 0 ? "text" : "numeric"}
      {...rest}
      before={!plain && step(-1)}
      after={!plain && step(1)}
    />
  );
}
