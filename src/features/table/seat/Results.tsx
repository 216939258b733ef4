import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { noticeOf } from "../../../sheet/headline";
import type { Scene } from "../../../table/letters";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { notice } from "../../../ui/notice";
import { ResultStrip } from "../../../ui/ResultStrip";

/** The scene's last result, with the earlier ones a tap away. */
export function Results({ results = [] }: { results?: Scene["results"] }) {
  const [open, setOpen] = useState(false);
  const last = results.at(-1);
  const standing = useMemo(
    () => (last ? noticeOf(last, []) : { text: "Results show here." }),
    [JSON.stringify(last)],
  );
  useLayoutEffect(() => {
    if (!notice.peek()?.problem) notice.value = undefined;
  }, [standing]);
  return (
    <>
      <ResultStrip standing={standing}>
        <button
          type="button"
          class="bare strip-log"
          aria-label="Results"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon name="up" />
        </button>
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
