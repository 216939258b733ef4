import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";

export const MainActionSlot = createContext<HTMLElement | null>(null);

type Props = {
  onClick: () => void;
  disabled?: boolean;
  children: ComponentChildren;
};

/** The sheet's one main button, which the frame shows in the bottom bar. Keep its text to two words or so. */
export function MainAction({ onClick, disabled, children }: Props) {
  const slot = useContext(MainActionSlot);
  const button = (
    <button type="button" class="primary" disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
  return slot ? createPortal(button, slot) : button;
}
