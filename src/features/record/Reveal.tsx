import { Dialog } from "../../ui/Dialog";

type Props = { name: string; onReveal: (withHistory: boolean) => void; onClose: () => void };

export function Reveal({ name, onReveal, onClose }: Props) {
  return (
    <Dialog title={`Reveal ${name}`} onClose={onClose}>
      <p>It moves to the library, unencrypted. Its log and Undo can give away what it used to hold.</p>
      <button type="button" onClick={() => onReveal(true)}>
        Reveal with its history
      </button>
      <button type="button" onClick={() => onReveal(false)}>
        Erase its history and reveal
      </button>
    </Dialog>
  );
}
