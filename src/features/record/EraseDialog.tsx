import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import { showProblem } from "../../ui/notice";

type Props = { name: string; why?: string; onErase: () => Promise<unknown>; onClose: () => void };

export const EraseDialog = ({ name, why, onErase, onClose }: Props) => (
  <Dialog title={`Erase ${name}?`} onClose={onClose}>
    {why && <Note>{why}</Note>}
    <p>The record and its log go for good. This cannot be undone.</p>
    <div class="actions">
      <button type="button" class="quiet" onClick={onClose}>
        Keep it
      </button>
      <button type="button" class="danger" onClick={() => onErase().then(onClose, showProblem)}>
        Erase for good
      </button>
    </div>
  </Dialog>
);
