import { useId } from "preact/hooks";
import { MAX_NAME } from "../../rules/fields";
import { Problem } from "../../ui/Note";
import { useLimitedText } from "../../ui/TextField";

type Props = { name: string; shown: string; boxed: boolean; onChange: (name: string) => void };

/** The heading is also the name's text box. The `<h1>` lies unseen under the box and gives it its height. */
export function Title({ name, shown, boxed, onChange }: Props) {
  const id = useId();
  const { text, error, type } = useLimitedText(id, name, MAX_NAME, onChange);
  return (
    <>
      <div class={boxed ? "title boxed" : "title"}>
        <h1>{shown}</h1>
        <label for={id} class={boxed ? undefined : "unseen"}>
          Name
        </label>
        <textarea
          id={id}
          rows={1}
          value={text}
          placeholder={shown}
          spellcheck={false}
          autocapitalize="words"
          enterkeyhint="done"
          aria-invalid={Boolean(error)}
          onInput={(event) => type(event.currentTarget.value.replace(/[\r\n]+/g, " "))}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            // Puts a phone's keyboard away.
            event.currentTarget.closest("header")?.focus();
          }}
        />
      </div>
      {error && <Problem>{error}</Problem>}
    </>
  );
}
