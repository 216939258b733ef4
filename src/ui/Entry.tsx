import { useId, useState } from "preact/hooks";
import type { Parsed } from "../rules/text";
import { Problem } from "./Note";

type Props<T> = {
  label: string;
  placeholder?: string;
  numeric?: boolean;
  parse: (text: string) => Parsed<T>;
  /** Each act gets a button, whose text is the act's key. Enter presses the first. */
  acts: Record<string, (value: T) => void>;
};

/** A box whose text does nothing until a button is pressed. Text that does not parse stays, with the reason. */
export function Entry<T>({ label, placeholder, numeric, parse, acts }: Props<T>) {
  const id = useId();
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const submit = (act: (value: T) => void) => {
    const parsed = parse(text);
    setError(parsed.ok ? "" : parsed.error);
    if (!parsed.ok) return;
    setText("");
    act(parsed.value);
  };
  return (
    <form class="field" onSubmit={(event) => event.preventDefault()}>
      <label for={id}>{label}</label>
      <div class="joined">
        <input
          id={id}
          type="text"
          inputMode={numeric ? "numeric" : undefined}
          autocomplete="off"
          placeholder={placeholder}
          value={text}
          aria-invalid={Boolean(error)}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {Object.entries(acts).map(([name, act]) => (
          <button type="submit" key={name} onClick={() => submit(act)}>
            {name}
          </button>
        ))}
      </div>
      {error && <Problem>{error}</Problem>}
    </form>
  );
}
