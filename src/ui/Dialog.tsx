import type { ComponentChildren } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./Icon";
import { Announced, Problem } from "./Note";
import { notice } from "./notice";
import { DockContext } from "./surroundings";

/** Time for a screen reader to find the page again, once a modal has gone. */
const REJOIN_MS = 200;

type Props = {
  title: string;
  /**
   * A quick dialog, for a one-tap answer, is a popover, which also closes when the focus leaves it. A modal makes the page inert,
   * and styling it all again would delay the result.
   */
  quick?: boolean;
  /** A stray tap outside does not close the dialog. */
  insistent?: boolean;
  onClose: () => void;
  children: ComponentChildren;
};

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, quick, insistent, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [opener] = useState(document.activeElement);
  const refocus = () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  const pressedOutside = useRef(false);
  const earlierNotice = useRef(notice.peek());
  const docked = useContext(DockContext);
  const titleId = useId();
  const popover = quick && "showPopover" in document.body;

  /** Nothing is announced from an inert page, so a result that came as the modal closed is given again. */
  function announceResult() {
    const result = notice.peek();
    if (result && result !== earlierNotice.current && !result.problem) notice.value = { ...result };
  }

  useLayoutEffect(() => {
    const element = dialog.current;
    if (popover) {
      element?.showPopover();
      // Focusing forces a layout, so it waits until the rest of the screen is drawn.
      return () => queueMicrotask(() => document.activeElement === document.body && refocus());
    }
    element?.showModal();
    return () => {
      element?.close();
      refocus();
      setTimeout(announceResult, REJOIN_MS);
    };
  }, []);

  // The dialog covers the bottom bar, so what comes of an act inside it is told here.
  const news = notice.value === earlierNotice.current ? undefined : notice.value;
  return (
    <dialog
      ref={dialog}
      popover={popover ? "auto" : undefined}
      aria-labelledby={titleId}
      onCancel={onClose}
      onKeyDown={(event) => {
        if (!popover || event.key !== "Escape") return;
        // WebKit's own handling of Escape would also close a modal beneath.
        event.preventDefault();
        onClose();
      }}
      onToggle={(event) => popover && event.newState === "closed" && onClose()}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        popover && relatedTarget instanceof Node && !currentTarget.contains(relatedTarget) && onClose()
      }
      // A pad's key ends a popover. Moving the focus before the screen changes forces no layout.
      onClickCapture={({ target }) => popover && (target as Element).matches(".pad > button") && refocus()}
      onPointerDown={(event) => {
        pressedOutside.current = !insistent && event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <div class="unseen">
          <Announced notice={news} />
        </div>
        {docked}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body">
        {news?.problem && <Problem>{news.text}</Problem>}
        {children}
      </div>
    </dialog>
  );
}
