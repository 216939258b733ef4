import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { Parsed } from "../rules/text";
import { Problem } from "./Note";
import { useUnsettled } from "./unsettled";

type Props<T> = {
  label: string;
  value: T;
  format: (value: T) => string;
  parse: (text: string) => Parsed<T>;
  /** `onChange` runs at each keystroke that parses ("1" on the way to "12"), so it must set this value alone. */
  onChange: (value: T) => void;
  inputMode?: "numeric" | "decimal" | "text";
  placeholder?: string;
  hint?: string;
  hideLabel?: boolean;
  /** Text that may only be half typed. Its message waits until the box is left. */
  unfinished?: RegExp;
  before?: ComponentChildren;
  after?: ComponentChildren;
};

/** The text being typed, the value from before it, and how the record shows because of it. */
type Typed<T> = {
  text: string;
  original: T;
  expected: string;
  error?: string;
  finished?: boolean;
};

/** A text box for a number, dice or a code. Text that does not parse leaves the value as it was found. */
export function ParsedField<T>(props: Props<T>) {
  const { label, value, format, parse, onChange, unfinished = /^[-−+]?$/ } = props;
  const id = useId();
  const [lastTyped, setTyped] = useState<Typed<T>>();
  const shown = format(value);
  // An undo, a roll or another tab outranks what was typed.
  const typed = lastTyped?.expected === shown ? lastTyped : undefined;
  useLayoutEffect(() => setTyped((last) => (last?.expected === shown ? last : undefined)), [shown]);
  const error = typed && (typed.finished || !unfinished.test(typed.text.trim())) ? typed.error : undefined;

  const type = (text: string) => {
    const original = typed ? typed.original : value;
    const parsed = parse(text);
    const next = parsed.ok ? parsed.value : original;
    setTyped({
      text,
      original,
      expected: format(next),
      error: parsed.ok ? undefined : parsed.error,
    });
    if (format(next) !== shown) onChange(next);
  };
  const finish = () => setTyped(typed?.error ? { ...typed, finished: true } : undefined);
  useUnsettled(id, typed?.error ? (error ? "refused" : "waiting") : undefined, () => {
    finish();
    return false;
  });

  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <div class={props.before ? "stepper" : "joined"}>
        {props.before}
        <input
          id={id}
          type="text"
          inputMode={props.inputMode}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder={props.placeholder}
          value={typed?.text ?? shown}
          aria-invalid={Boolean(error)}
          aria-describedby={error || props.hint ? `${id}-about` : undefined}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={finish}
          onKeyDown={(event) => event.key === "Enter" && finish()}
        />
        {props.after}
      </div>
      {error ? (
        <Problem id={`${id}-about`}>{error}</Problem>
      ) : (
        props.hint && <small id={`${id}-about`}>{props.hint}</small>
      )}
    </div>
  );
}
