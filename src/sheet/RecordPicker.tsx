import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Note";
import { messageOf } from "../ui/notice";
import { SearchBox } from "../ui/SearchBox";
import { useLoaded } from "../ui/useLoaded";
import { useOnce } from "../ui/useOnce";
import type { Named } from "./kind";
import { type Listed, useRecords } from "./records";

const SHOWN = 40;

type Props<T> = {
  title: string;
  kind: string;
  /** The dialog stays open until the caller closes it, so several can be picked in a row. */
  onPick: (value: T, record: Listed) => void;
  onClose: () => void;
  /** Records that are marked as picked, and cannot be picked again. */
  taken?: readonly string[];
  /** What is picked is copied into the record on screen, so picking a hidden one hides that too. */
  copies?: boolean;
  visibleOnly?: boolean;
};

export function RecordPicker<T extends Named>({
  title,
  kind,
  onPick,
  onClose,
  taken = [],
  copies,
  visibleOnly,
}: Props<T>) {
  const records = useRecords();
  const once = useOnce();
  const [text, setText] = useState("");
  const scope = copies ? "all" : visibleOnly ? "visible" : undefined;
  const { value: listing, error } = useLoaded(() => records.list(kind, text, SHOWN, scope), [kind, text]);
  const others = listing?.found.filter(({ id }) => id !== records.id);
  const hides = (record: Listed) => copies && record.hidden && !records.hidden;
  const pick = (record: Listed) =>
    once(async () => {
      const value = await records.read<T>(kind, record.id);
      if (hides(record)) await records.hideThis?.();
      onPick(value, record);
    }, record.id);
  return (
    <Dialog title={title} onClose={onClose}>
      <SearchBox value={text} onChange={setText} />
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {others?.map((record) => (
        <button
          type="button"
          class="option"
          key={record.id}
          disabled={taken.includes(record.id)}
          onClick={() => pick(record)}
        >
          <b>{record.name}</b> <small>{taken.includes(record.id) ? "Picked" : record.line}</small>
          {record.hidden && (
            <small class="tag">
              {hides(record) ? "Hidden: picking this hides the whole record" : "Hidden"}
            </small>
          )}
        </button>
      ))}
      {others?.length === 0 && (
        <p class="soft">
          {text
            ? "No record matches."
            : `The library has ${listing?.found.length ? "no other" : "none"} yet.`}
        </p>
      )}
      {listing?.more && <p class="soft">These are the latest {SHOWN}. Search for any other.</p>}
    </Dialog>
  );
}
