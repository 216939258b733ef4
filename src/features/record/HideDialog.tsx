import { listOf } from "../../rules/text";
import { Dialog } from "../../ui/Dialog";

type Props = { name: string; holders: readonly string[]; onHide: () => void; onClose: () => void };

export function HideDialog({ name, holders, onHide, onClose }: Props) {
  return (
    <Dialog title={`Hide ${name}?`} onClose={onClose}>
      <p>
        {listOf(holders)} {holders.length > 1 ? "hold copies" : "holds a copy"} of {name}, and would be hidden
        too.
      </p>
      <div class="actions">
        <button type="button" onClick={onClose}>
          Leave them visible
        </button>
        <button type="button" class="primary" onClick={onHide}>
          Hide {holders.length > 1 ? `all ${holders.length + 1}` : "both"}
        </button>
      </div>
    </Dialog>
  );
}
