import { useState } from "preact/hooks";
import { behindCurtain } from "../../sheet/curtain";
import type { Kind, Named } from "../../sheet/kind";
import { mayShow } from "../../sheet/kind";
import type { OpenRecord } from "../../store";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { useCollection } from "../storage";

const PAGE = 30;
const when = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

type Props = { record: OpenRecord; kind: Kind<Named> };

/** Nothing is read until the log is opened, so a long one costs play nothing. */
export function Log(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <h2>Log</h2>
      </summary>
      {open && <Entries {...props} />}
    </details>
  );
}

function Entries({ record, kind }: Props) {
  const collection = useCollection();
  const [count, setCount] = useState(PAGE);
  const { logLength, revision } = record.stored.value.row;
  const { value: entries, error } = useLoaded(
    () => collection.readLog(record.id, Math.max(0, logLength - count), logLength),
    [revision, count],
  );
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!logLength) return <p class="soft">Every change and roll will be listed here.</p>;
  const shown =
    entries?.filter(mayShow(kind, behindCurtain(kind, record.id, record.value.value))).reverse() ?? [];
  return (
    <div class="stack">
      <ol class="list log" aria-label="Log, newest first">
        {shown.map(({ at, text }, index) => (
          <li key={index}>
            <span>{text}</span> <small>{when.format(at)}</small>
          </li>
        ))}
      </ol>
      {logLength > count && (
        <button type="button" onClick={() => setCount(count + 3 * PAGE)}>
          Show earlier
        </button>
      )}
    </div>
  );
}
