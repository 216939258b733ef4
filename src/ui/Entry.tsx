import { useId, useState } from "preact/hooks";
import type { Parsed } from "../rules/text";
import { Problem } from "./Note";
import { useUnsettled } from "./unsettled";

type Props<T> = {
  label: string;
  placeholder?: string;
  numeric?: boolean;
  parse: (text: string) => Parsed<T>;
  /** A button for each, by its text. Enter presses the first. The text stays if one returns a refused outcome. */
  acts: Record<string, (value: T) => unknown>;
};

/** A box whose text does nothing until a button is pressed. Text that does not parse stays, with the reason. */
export function Entry<T>({ label, placeholder, numeric, parse, acts }: Props<T>) {
  const id = useId();
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const submit = (act: (value: T) => unknown) => {
    const parsed = parse(text);
    setError(parsed.ok ? "" : parsed.error);
    const taken = parsed.ok && (act(parsed.value) as { ok?: boolean } | undefined)?.ok !== false;
    if (taken) setText("");
    return taken;
  };
  useUnsettled(id, text.trim() ? "waiting" : undefined, () => {
    const [only, another] = Object.values(acts);
    if (only && !another) return submit(only);
    setError(`Choose ${Object.keys(acts).join(" or ")}, or empty the box.`);
    return false;
  });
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
