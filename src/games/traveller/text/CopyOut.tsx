import { useEffect, useRef, useState } from "preact/hooks";
import type { Psion } from "../../../rules/traveller/schema";
import { statBlock } from "../../../rules/traveller/text/statBlock";
import type { FormProps } from "../../../sheet/kind";
import { Fold } from "../../../ui/Card";

export function CopyOut({ value }: FormProps<Psion>) {
  const text = statBlock(value);
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const current = last?.text === text ? last : undefined;
  useEffect(() => {
    if (current?.copied !== false) return;
    box.current?.focus();
    box.current?.select();
  }, [current]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      // The clipboard is missing on plain http, and a browser may refuse it anywhere.
      setLast({ text, copied: false });
    }
  }

  return (
    <Fold title="Copy as text">
      <small>
        A stat block to post or paste back. It shows any psionics and devices. It leaves out wounds, the
        clock, her spent points, drugs, running powers, house rules and service history.
      </small>
      <button type="button" onClick={copy}>
        Copy stat block
      </button>
      <p role="status" class={current ? undefined : "unseen"}>
        {current && (current.copied ? "Copied." : "The text is selected: copy it from here.")}
      </p>
      {current && <textarea ref={box} aria-label="Stat block" readOnly rows={10} value={text} />}
    </Fold>
  );
}
