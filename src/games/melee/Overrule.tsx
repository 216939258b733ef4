import { Dialog } from "../../ui/Dialog";

type Props = {
  act: string;
  why: string;
  onOverrule: () => void;
  onClose: () => void;
};

/** Says why the rules forbid an act, and lets the table do it regardless. */
export function Overrule({ act, why, onOverrule, onClose }: Props) {
  return (
    <Dialog title={`${act}?`} onClose={onClose}>
      <p>{why}</p>
      <div class="actions">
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
