import { useState } from "preact/hooks";
import { linkTo, MAX_QR, writeCode } from "../../transfer/code";
import type { Portable } from "../../transfer/portable";
import { Choice } from "../../ui/choices";
import { Note, Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { Copyable, QrPicture } from "../../ui/sending";
import { useLoaded } from "../../ui/useLoaded";

const WAYS = ["QR code", "Link", "Code"].map((label) => ({ value: label, label }));

async function pack(record: Portable) {
  const code = await writeCode(record);
  const link = linkTo(code, location);
  // Any camera app opens a link, so the bare code is only for when the link will not fit.
  const fitting = [link, code].find(({ length }) => length <= MAX_QR);
  return { code, link, qr: fitting && (await import("../../transfer/qr")).drawQr(fitting) };
}

/** The three forms in which a record leaves, and the file for one that outgrows them. */
export function Offer({ record, onFile }: { record: Portable; onFile: () => void }) {
  const [way, setWay] = useState("QR code");
  const { value: packed, error } = useLoaded(() => pack(record), [record]);
  const file = (
    <button type="button" class="primary" onClick={onFile}>
      Send as a file
    </button>
  );
  if (error)
    return (
      <>
        <Problem>{messageOf(error)}</Problem>
        {file}
      </>
    );
  if (!packed) return null;
  const { qr, link, code } = packed;
  return (
    <>
      <Choice label="Send as" hideLabel value={way} options={WAYS} onChange={setWay} />
      {way !== "QR code" ? (
        <Copyable key={way} label={`${way} to send`} text={way === "Link" ? link : code} />
      ) : qr ? (
        <>
          <QrPicture {...qr} />
          <small>On the other phone, open Receive in Muster and scan this.</small>
        </>
      ) : (
        <>
          <Note>This is too large for a QR code. Send the link, the code or a file.</Note>
          {file}
        </>
      )}
    </>
  );
}
