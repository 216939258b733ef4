import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { noticeOf } from "../../../sheet/headline";
import type { Scene } from "../../../table/letters";
import { Dialog } from "../../../ui/Dialog";
import { notice } from "../../../ui/notice";
import { ResultStrip, StripButton } from "../../../ui/ResultStrip";

/** How long a refusal stays over a newer result. */
const READING_MS = 4000;

/** The scene's last result, with the earlier ones a tap away. */
export function Results({ results = [] }: { results?: Scene["results"] }) {
  const [open, setOpen] = useState(false);
  const last = results.at(-1);
  const standing = useMemo(
    () => (last ? noticeOf(last, []) : { text: "Results show here." }),
    [JSON.stringify(last)],
  );
  useLayoutEffect(() => {
    const shown = notice.peek();
    const clear = () => {
      if (notice.peek() === shown) notice.value = undefined;
    };
    if (!shown?.problem) return clear();
    // The timer outlasts this result, or a quick run of them would keep the refusal up.
    setTimeout(clear, READING_MS);
  }, [standing]);
  return (
    <>
      <ResultStrip standing={standing}>
        <StripButton label="Results" onClick={() => setOpen(true)} />
      </ResultStrip>
      {open && (
        <Dialog title="Results" onClose={() => setOpen(false)}>
          {[...results].reverse().map(({ verdict, detail }, at) => (
            <p key={at}>
              <b>{verdict}</b> {detail}
            </p>
          ))}
          {!last && <p>{notice.value?.text ?? "None yet."}</p>}
          <p class="soft">Time, pay and wounds are in your own sheet’s log.</p>
        </Dialog>
      )}
    </>
  );
}
