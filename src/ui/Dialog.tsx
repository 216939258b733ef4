import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { LockButton } from "./LockButton";
import { Problem } from "./Note";
import { notice } from "./notice";

type Props = {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
};

/** A modal that is open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const earlierNotice = useRef(notice.peek());
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  // The dialog covers the bottom bar, so a problem raised from inside it is shown here.
  const problem = notice.value !== earlierNotice.current && notice.value?.problem && notice.value.text;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to do what a tap outside does
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <LockButton />
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body">
        {problem && <Problem>{problem}</Problem>}
        {children}
      </div>
    </dialog>
  );
}
