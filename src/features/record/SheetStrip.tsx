import { useState } from "preact/hooks";
import { noticeOf } from "../../sheet/headline";
import type { Kind, Named } from "../../sheet/kind";
import type { OpenRecord } from "../../store";
import { Icon } from "../../ui/Icon";
import type { Notice } from "../../ui/notice";
import { ResultStrip } from "../../ui/ResultStrip";
import { useLoaded } from "../../ui/useLoaded";
import { useCollection, useStoreEvents } from "../storage";
import { readActs } from "./acts";
import { Log } from "./Log";
import { HistoryButton } from "./parts";

/** Enough lines for the longest act, and for a few settings changed after it. */
const LAST_LINES = 60;
const NOTHING_YET: Notice = { text: "Rolls and results show here." };

/** The strip of a sheet. It opens on the last result in the log, follows other tabs, and a tap on it opens the log. */
export function SheetStrip({ record, kind }: { record: OpenRecord; kind: Kind<Named> }) {
  const collection = useCollection();
  const [open, setOpen] = useState(false);
  const elsewhere = useStoreEvents(
    (event) => event.type === "written" && event.by === "another tab" && event.ids.includes(record.id),
  );
  const { value: standing = NOTHING_YET } = useLoaded(async () => {
    await collection.readRow(record.id);
    const last = (await readActs(collection, record, LAST_LINES)).findLast(({ lines }) => lines[0]?.head);
    return last && noticeOf(last.head, last.lines);
  }, [elsewhere]);
  return (
    <>
      <ResultStrip standing={standing}>
        <HistoryButton record={record} direction="redo" />
        <button
          type="button"
          class="bare strip-log"
          aria-label="Log"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon name="up" />
        </button>
      </ResultStrip>
      {open && <Log record={record} kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}
