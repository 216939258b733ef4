import { useState } from "preact/hooks";
import type { Direction, OpenRecord } from "../../store";
import { stackOf } from "../../store";
import { Icon, IconButton } from "../../ui/Icon";
import { notice, showProblem } from "../../ui/notice";
import { anyRefused } from "../../ui/unsettled";
import { useLoaded } from "../../ui/useLoaded";
import { useCollection } from "../storage";
import { RecordMenu } from "./later";

// Each part reads the record's state for itself, so that a commit does not draw the whole sheet again.
type Props = { record: OpenRecord };

export function SaveState({ record }: Props) {
  if (record.failure.value || anyRefused.value) return <span class="save-state danger">Not saved</span>;
  if (record.waiting.value) return <span class="save-state">Saving…</span>;
  return <span class="save-state">{record.stored.value.row.revision ? "Saved" : "New"}</span>;
}

export function HistoryButton({ record, direction }: Props & { direction: Direction }) {
  const undoing = direction === "undo";
  const alongside = record.alongside.value;
  const reached = [record, ...alongside];
  const { value: elsewhere } = useLoaded(
    async () => alongside.length > 0 && record.canStep(direction),
    [alongside, alongside.length && reached.map(({ stored }) => stored.value.row.revision).join()],
  );
  const possible =
    (alongside.length ? elsewhere : stackOf(record.stored.value.row, direction).length > 0) ||
    (undoing && reached.some(({ waiting }) => waiting.value > 0));
  if (!undoing && !possible) return null;
  const stepHistory = async () => {
    const label = await record.stepHistory(direction);
    notice.value = label ? { verdict: undoing ? "Undone" : "Redone", text: label } : undefined;
  };
  return (
    <button type="button" class="tool" disabled={!possible} onClick={() => stepHistory().catch(showProblem)}>
      <Icon name={direction} />
      {undoing ? "Undo" : "Redo"}
    </button>
  );
}

export function MoreButton({ record, name }: Props & { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="more"
        label="More"
        disabled={!record.stored.value.row.revision}
        onClick={() => setOpen(true)}
      />
      {open && <RecordMenu id={record.id} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

export function BinnedNote({ record }: Props) {
  const collection = useCollection();
  if (!record.stored.value.row.binned) return null;
  return (
    <div class="note row">
      <span>This record is in the bin.</span>
      <button type="button" onClick={() => collection.setBinned(record.id, false).catch(showProblem)}>
        Restore
      </button>
    </div>
  );
}
