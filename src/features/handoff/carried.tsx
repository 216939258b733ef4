import "./handoff.css";
import { drawQr } from "../../transfer/qr";
import { Note } from "../../ui/Note";
import { Copyable, QrPicture } from "../../ui/sending";
import type { Reading } from "./Camera";
import { Scanner } from "./Scanner";

// The two halves of a short code that people carry from one phone to another.

/** The bytes in the largest QR code, and in one that needs a phone's whole width to scan. */
const QR_HOLDS = 2953;
const DENSE = 500;

export function ShownCode({ label, text }: { label: string; text: string }) {
  return (
    <div class="stack table-invitation" data-dense={text.length > DENSE || undefined}>
      {text.length > QR_HOLDS ? (
        <Note>This is too large for a QR code. Send it as text.</Note>
      ) : (
        <QrPicture {...drawQr(text)} />
      )}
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
