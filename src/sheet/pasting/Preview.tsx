import { useId } from "preact/hooks";
import { Card } from "../../ui/Card";
import { Note, Problem } from "../../ui/Note";
import type { Corrected } from "./draft";

type Props<T> = {
  title: string;
  rows: Corrected<T>["rows"];
  warnings: string[];
  onType: (label: string, text: string) => void;
};

/** The first row takes the whole width, and so does any with a longer text than this. */
const SHORT = 16;

/** One character as he would be made. */
export function Preview<T>({ title, rows, warnings, onType }: Props<T>) {
  const id = useId();
  return (
    <Card title={title}>
      <dl class="paste-preview">
        {rows.map(({ label, text, mark, correct, error }, at) => (
          <div key={label} class={!error && at > 0 && text.length <= SHORT ? "short" : undefined}>
            <dt>
              {correct ? <label for={`${id}-${at}`}>{label}</label> : label}{" "}
              {mark && <span class={mark === "not found" ? "tag missing" : "tag"}>{mark}</span>}
            </dt>
            <dd>
              {correct ? (
                <input
                  id={`${id}-${at}`}
                  type="text"
                  autocomplete="off"
                  spellcheck={false}
                  value={text}
                  aria-invalid={Boolean(error)}
                  aria-describedby={error && `${id}-${at}-error`}
                  onInput={({ currentTarget }) => onType(label, currentTarget.value)}
                />
              ) : (
                text
              )}
              {error && <Problem id={`${id}-${at}-error`}>{error}</Problem>}
            </dd>
          </div>
        ))}
      </dl>
      {warnings.map((warning, at) => (
        <Note key={at}>{warning}</Note>
      ))}
    </Card>
  );
}
