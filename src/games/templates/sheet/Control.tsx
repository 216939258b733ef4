import { useState } from "preact/hooks";
import { parseNumber, stepped } from "../../../rules/templates/entering";
import { same } from "../../../rules/templates/formula/values";
import { LIMITS } from "../../../rules/templates/limits";
import type { ShownField } from "../../../rules/templates/shown";
import type { Scalar } from "../../../rules/templates/template";
import { Choice, Select, Switch } from "../../../ui/choices";
import { Icon } from "../../../ui/Icon";
import { ParsedField } from "../../../ui/ParsedField";
import { TextField } from "../../../ui/TextField";

export type Change = { to: Scalar; by?: number; typing?: boolean };

type Props = { shown: ShownField; onChange: (change: Change) => void };

/** As many options, and as many letters in all, as fit side by side on a phone. */
const FEW = { options: 4, letters: 32 };

export const isFew = ({ field, options = [] }: ShownField) =>
  field.type === "choice" &&
  !field.other &&
  options.length > 1 &&
  options.length <= FEW.options &&
  options.join("").length <= FEW.letters;

function NumberControl({ shown, onChange }: Props) {
  const { field, value, min = -1 } = shown;
  const step = (way: 1 | -1) => {
    const change = stepped(shown, way);
    return (
      <button
        type="button"
        data-repeats
        aria-label={`${way > 0 ? "Raise" : "Lower"} ${field.label}`}
        disabled={!change}
        onClick={() => change && onChange(change)}
      >
        <Icon name={way > 0 ? "plus" : "minus"} />
      </button>
    );
  };
  return (
    <ParsedField<Scalar | undefined>
      label={field.label}
      value={value}
      format={(number) => String(number ?? "")}
      parse={(text) => parseNumber(text, shown)}
      onChange={(to) => to !== undefined && onChange({ to, typing: true })}
      inputMode={min < 0 ? "text" : "decimal"}
      unfinished={/^[-−+]?[.,]?$/}
      before={step(-1)}
      after={step(1)}
    />
  );
}

function ChoiceControl({ shown, onChange }: Props) {
  const { field, options = [] } = shown;
  const value = String(shown.value ?? "");
  // Typed words that spell an option are stored as that option, and may yet go on.
  const [typed, setTyped] = useState<string>();
  const typing = typed !== undefined && same(typed, value);
  const other = field.type === "choice" && field.other;
  const isOther = other && (typing || (value !== "" && !options.includes(value)));
  const listed = isOther || isFew(shown) || options.includes(value) ? options : [value, ...options];
  const Picker = isFew(shown) ? Choice : Select;
  const type = (to: string) => {
    setTyped(to);
    onChange({ to, typing: true });
  };
  return (
    <>
      <Picker<number>
        label={field.label}
        value={isOther ? listed.length : listed.indexOf(value)}
        options={[...listed, ...(other ? ["Other…"] : [])].map((label, at) => ({
          value: at,
          label: label || "—",
        }))}
        onChange={(at) => {
          setTyped(at < listed.length ? undefined : "");
          onChange({ to: listed[at] ?? "" });
        }}
      />
      {isOther && (
        <TextField
          label={`Other ${field.label}`}
          max={LIMITS.text}
          value={typing ? typed : value}
          onChange={type}
        />
      )}
    </>
  );
}

/** The control for a field, or a button's question, that holds one value. */
export function Control(props: Props) {
  const { shown, onChange } = props;
  const { field, value } = shown;
  if (field.type === "choice") return <ChoiceControl {...props} />;
  if (field.type === "switch")
    return <Switch label={field.label} checked={value === true} onChange={(to) => onChange({ to })} />;
  if (field.type !== "text") return <NumberControl {...props} />;
  return (
    <TextField
      label={field.label}
      max={LIMITS.text}
      rows={field.long ? 3 : 1}
      value={String(value ?? "")}
      onChange={(to) => onChange({ to, typing: true })}
    />
  );
}
