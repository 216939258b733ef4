import { canShareFiles } from "../../ui/save";

/** A computer's share sheet often cannot keep a file, so the download stays on offer beside it. */
export const SaveButtons = ({ label, onSave }: { label: string; onSave: (share: boolean) => void }) => (
  <div class="actions">
    <button type="button" class="primary" onClick={() => onSave(true)}>
      {label}
    </button>
    {canShareFiles() && (
      <button type="button" class="quiet" onClick={() => onSave(false)}>
        Download instead
      </button>
    )}
  </div>
);
