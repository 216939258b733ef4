import { useId, useLayoutEffect, useState } from "preact/hooks";
import { unsigned } from "../rules/text";
import { Problem } from "./Note";
import { useUnsettled } from "./unsettled";

type Props = {
  label: string;
  value: string;
  max: number;
  onChange: (text: string) => void;
  placeholder?: string;
  /** More than one row makes a box that takes line breaks. */
  rows?: number;
  autoFocus?: boolean;
};

/** Keeps text past the limit on screen with a message. `maxlength` would cut a paste without a word. */
export function useLimitedText(id: string, value: string, max: number, onChange: (text: string) => void) {
  const [tooLong, setTooLong] = useState<string>();
  useLayoutEffect(() => setTooLong(undefined), [value]);
  useUnsettled(id, tooLong === undefined ? undefined : "refused");
  return {
    text: tooLong ?? value,
    error:
      tooLong &&
      `Not saved: this takes ${unsigned(max)} characters, and there are ${unsigned(tooLong.length)}.`,
    type(text: string) {
      setTooLong(text.length > max ? text : undefined);
      if (text.length <= max) onChange(text);
    },
  };
}

export function TextField({ label, value, max, onChange, placeholder, rows = 1, autoFocus }: Props) {
  const id = useId();
  const { text, error, type } = useLimitedText(id, value, max, onChange);
  const shared = {
    id,
    value: text,
    placeholder,
    autoFocus,
    "aria-invalid": Boolean(error),
    "aria-describedby": error ? `${id}-error` : undefined,
    onInput({ currentTarget: box }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
      // Keeps a surrounding form from going ahead with the last text that fitted.
      box.setCustomValidity(box.value.length > max ? "This is too long." : "");
      type(box.value);
    },
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows > 1 ? <textarea rows={rows} {...shared} /> : <input type="text" autocomplete="off" {...shared} />}
      {error && <Problem id={`${id}-error`}>{error}</Problem>}
    </div>
  );
}
