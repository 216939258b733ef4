import type { ComponentChildren } from "preact";
import { MAX_NAME } from "../../../rules/fields";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/TextField";
import { settleFields } from "../../../ui/unsettled";

type Props = {
  noun: string;
  name: string;
  onName: (name: string) => void;
  onRemove: () => void;
  /** Done puts the piece to use, which closing the dialog in any other way does not. */
  onDone: () => void;
  onClose: () => void;
  children: ComponentChildren;
};

/** The frame around a custom piece's fields, each of which is saved as it is typed. */
export function CustomDialog({ noun, name, onName, onRemove, onDone, onClose, children }: Props) {
  return (
    <Dialog title={`Custom ${noun}`} onClose={onClose}>
      <TextField
        label="Called"
        placeholder={`custom ${noun}`}
        max={MAX_NAME}
        value={name}
        onChange={onName}
      />
      {children}
      <div class="actions">
        <button
          type="button"
          class="danger"
          onClick={() => {
            onClose();
            onRemove();
          }}
        >
          Remove
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => {
            if (!settleFields()) return;
            onClose();
            onDone();
          }}
        >
          Done
        </button>
      </div>
    </Dialog>
  );
}
