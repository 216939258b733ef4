import { useState } from "preact/hooks";
import type { Kind, Named } from "../../sheet/kind";
import type { OpenRecord } from "../../store";
import type { Notice } from "../../ui/notice";
import { ResultStrip, StripButton } from "../../ui/ResultStrip";
import { useLoaded } from "../../ui/useLoaded";
import { useCollection, useStoreEvents } from "../storage";
import { type LoggedAct, readActs } from "./acts";
import { Log } from "./later";
import { HistoryButton } from "./parts";
import { noticeOfAct, withOthers } from "./report";

/** Enough lines for the longest act, and for a few settings changed after it. */
const LAST_LINES = 60;
const NOTHING_YET: Notice = { text: "Rolls and results show here." };

const isResult = ({ lines }: LoggedAct) => lines[0]?.head;

/** The strip of a sheet. It opens on the last result in the log, follows other tabs, and a tap on it opens the log. */
export function SheetStrip({ record, kind }: { record: OpenRecord; kind: Kind<Named> }) {
  const collection = useCollection();
  const [open, setOpen] = useState(false);
  const elsewhere = useStoreEvents(
    (event) =>
      event.type === "written" &&
      event.by === "another tab" &&
      record.withAlongside().some(({ id }) => event.ids.includes(id)),
  );
  const alongside = record.alongside.value;
  const { value: standing = NOTHING_YET } = useLoaded(async () => {
    await collection.readRow(record.id);
    const own = await readActs(collection, record, LAST_LINES);
    const latest = own.slice(Math.max(0, own.findLastIndex(isResult)));
    const last = (await withOthers(record, latest)).findLast(isResult);
    return last && noticeOfAct(last);
  }, [elsewhere, alongside]);
  return (
    <>
      <ResultStrip standing={standing}>
        <HistoryButton record={record} direction="redo" />
        <StripButton label="Log" onClick={() => setOpen(true)} />
      </ResultStrip>
      {open && <Log record={record} kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}
