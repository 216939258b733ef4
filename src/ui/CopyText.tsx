import type { ComponentChildren } from "preact";
import { Fold } from "./Card";
import { useCopy } from "./useCopy";

/** A sheet's stat block to copy. The children say what it holds. */
export function CopyText({ text, children }: { text: string; children: ComponentChildren }) {
  const { box, copy, status } = useCopy(text);
  return (
    <Fold title="Copy as text">
      <small>{children}</small>
      <button type="button" onClick={copy}>
        Copy stat block
      </button>
      <p role="status" class={status ? undefined : "unseen"}>
        {status}
      </p>
      {status && <textarea ref={box} aria-label="Stat block" readOnly rows={10} value={text} />}
    </Fold>
  );
}
