import { useId, useState } from "preact/hooks";
import { parseWhole } from "../rules/text";
import { Problem } from "./Note";

type Props = {
  label: string;
  min: number;
  max: number;
  /** The highest number with a key of its own. Higher ones are typed. */
  shown?: number;
  onPick: (value: number) => void;
};

/** One tap for a number, with no keyboard. */
export function NumberPad({ label, min, max, shown = max, onPick }: Props) {
  const keys = Array.from({ length: Math.max(0, Math.min(shown, max) - min + 1) }, (_, at) => min + at);
  return (
    <>
      <fieldset class="pad" aria-label={label}>
        {keys.map((key) => (
          <button type="button" key={key} onClick={() => onPick(key)}>
            {key}
          </button>
        ))}
      </fieldset>
      {shown < max && <OtherNumber min={min} max={max} onPick={onPick} />}
    </>
  );
}

function OtherNumber({ min, max, onPick }: Pick<Props, "min" | "max" | "onPick">) {
  const id = useId();
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    const parsed = parseWhole(text, min, max);
    setError(parsed.ok ? "" : parsed.error);
    if (!parsed.ok) return;
    setText("");
    onPick(parsed.value);
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>Another number</label>
      <div class="joined">
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={text}
          aria-invalid={Boolean(error)}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Enter</button>
      </div>
      {error && <Problem>{error}</Problem>}
    </form>
  );
}
