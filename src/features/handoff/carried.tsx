import "./handoff.css";
import { drawQr } from "../../transfer/qr";
import { Copyable, QrPicture } from "../../ui/sending";
import type { Reading } from "./Camera";
import { Scanner } from "./Scanner";

// The two halves of a short code that people carry from one phone to another.

export function ShownCode({ label, text }: { label: string; text: string }) {
  return (
    <div class="stack table-invitation">
      <QrPicture {...drawQr(text)} />
      <Copyable label={label} text={text} caution="" />
    </div>
  );
}

export function CodeReader({ label, ...reading }: Reading & { label: string }) {
  return (
    <>
      <Scanner {...reading} />
      <textarea
        aria-label={label}
        placeholder="Or paste it here"
        rows={1}
        spellcheck={false}
        onInput={({ currentTarget: { value } }) => (value ? reading.onCode(value) : reading.onProblem(""))}
      />
    </>
  );
}
