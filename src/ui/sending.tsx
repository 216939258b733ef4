import "./sending.css";
import { useCopy } from "./useCopy";

export const QrPicture = ({ side, path }: { side: number; path: string }) => (
  <svg class="handoff-qr" role="img" aria-label="QR code to scan" viewBox={`0 0 ${side} ${side}`}>
    <path d={path} />
  </svg>
);

type Props = { label: string; text: string; caution?: string };

/** Text for another phone, with Copy and Share. */
export function Copyable({ label, text, caution = "Anyone who gets this can read it." }: Props) {
  const { box, copy, status } = useCopy(text);
  const share = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      <textarea ref={box} class="handoff-text" aria-label={label} readOnly value={text} />
      <div class="actions">
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
        {"share" in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
      </div>
      <small role="status">{status || caution}</small>
    </>
  );
}
