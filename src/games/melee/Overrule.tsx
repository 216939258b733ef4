import type { ComponentChildren } from "preact";
import { Dialog } from "../../ui/Dialog";

type Props = {
  act: string;
  why: string;
  onOverrule: () => void;
  onClose: () => void;
  children?: ComponentChildren;
};

/** Says why the rules forbid an act, and lets the table do it regardless. */
export function Overrule({ act, why, onOverrule, onClose, children }: Props) {
  return (
    <Dialog title={`${act}?`} onClose={onClose}>
      <p>{why}</p>
      <div class="actions">
        {children}
        <button
          type="button"
          onClick={() => {
            onClose();
            onOverrule();
          }}
        >
          {act} anyway
        </button>
      </div>
    </Dialog>
  );
}
