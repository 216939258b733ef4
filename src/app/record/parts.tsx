import { useContext, useState } from "preact/hooks";
import type { LiveRecord } from "../../store/live";
import { type Direction, stackOf } from "../../store/steps";
import { Icon, IconButton } from "../../ui/Icon";
import { notice, showProblem } from "../../ui/notice";
import { PlaceContext } from "../place";
import { RecordMenu } from "../RecordMenu";

// Each part reads the record's state for itself, so that a commit does not draw the whole sheet again.
type Props = { live: LiveRecord };

export function SaveState({ live }: Props) {
  if (live.failure.value) return <span class="save-state danger">Not saved</span>;
  if (live.waiting.value) return <span class="save-state">Saving…</span>;
  return <span class="save-state">{live.stored.value.row.revision ? "Saved" : "New"}</span>;
}

export function TravelButton({ live, direction }: Props & { direction: Direction }) {
  const undoing = direction === "undo";
  const possible =
    stackOf(live.stored.value.row, direction).length > 0 || (undoing && live.waiting.value > 0);
  const travel = async () => {
    const label = await live.travel(direction);
    notice.value = label ? { text: `${undoing ? "Undone" : "Redone"}: ${label}` } : undefined;
  };
  return (
    <button type="button" class="tool" disabled={!possible} onClick={() => travel().catch(showProblem)}>
      <Icon name={direction} />
      {undoing ? "Undo" : "Redo"}
    </button>
  );
}

export function MoreButton({ live, name }: Props & { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="more"
        label="More"
        disabled={!live.stored.value.row.revision}
        onClick={() => setOpen(true)}
      />
      {open && <RecordMenu id={live.id} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

export function BinnedNote({ live }: Props) {
  const place = useContext(PlaceContext);
  if (!live.stored.value.row.binned) return null;
  return (
    <div class="note row">
      <span>This record is in the bin.</span>
      <button type="button" onClick={() => place.setBinned(live.id, false).catch(showProblem)}>
        Restore
      </button>
    </div>
  );
}
