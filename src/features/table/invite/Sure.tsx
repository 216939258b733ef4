import { useState } from "preact/hooks";
import { Note } from "../../../ui/Note";
import { useOnce } from "../../../ui/useOnce";

type Props = { label: string; outcome: string; act: () => Promise<unknown> };

/** A button for what Undo cannot take back. It says what will happen, and asks again. */
export function Sure({ label, outcome, act }: Props) {
  const [asked, setAsked] = useState(false);
  const once = useOnce();
  return (
    <>
      <button type="button" class="danger" aria-expanded={asked} onClick={() => setAsked(!asked)}>
        {label}
      </button>
      {asked && (
        <div class="stack table-sure">
          <Note>{outcome}</Note>
          <button type="button" class="danger" onClick={() => once(() => act().then(() => setAsked(false)))}>
            Yes, {label.toLowerCase()}
          </button>
        </div>
      )}
    </>
  );
}
