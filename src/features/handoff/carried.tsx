import "./handoff.css";
import { drawQr } from "../../transfer/qr";
import { QrPicture } from "../../ui/sending";
import { useCopy } from "../../ui/useCopy";
import type { Reading } from "./Camera";
import { Scanner } from "./Scanner";

// The two halves of a short code that people carry from one phone to another.

export function ShownCode({ label, text }: { label: string; text: string }) {
  const { box, copy, status } = useCopy(text);
  return (
    <>
      <QrPicture {...drawQr(text)} />
      <textarea ref={box} aria-label={label} readOnly rows={2} value={text} />
      <button type="button" onClick={copy}>
        Copy
      </button>
      <small role="status">{status}</small>
    </>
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
