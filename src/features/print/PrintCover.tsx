import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { Preview } from "./Preview";

/** Escape closes the preview, and closing puts back the title, focus and scroll of the screen beneath. */
function useCover(onClose: () => void) {
  const [before] = useState(() => ({ title: document.title, focus: document.activeElement, top: scrollY }));
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && onClose();
    scrollTo(0, 0);
    document.querySelector<HTMLElement>(".printing header")?.focus();
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      document.title = before.title;
      requestAnimationFrame(() => {
        if (!before.focus?.isConnected) return;
        if (before.focus instanceof HTMLElement) before.focus.focus();
        scrollTo(0, before.top);
      });
    };
  }, []);
}

type Props = { ready: boolean; onClose: () => void; children: ComponentChildren };

/** A preview of papers, in place of the screen that asked for it. */
export function PrintCover({ ready, onClose, children }: Props) {
  useCover(onClose);
  const close = <IconButton icon="close" label="Close" onClick={onClose} />;
  return createPortal(
    <Preview home title="Print preview" tools={close} ready={ready}>
      {children}
    </Preview>,
    document.body,
  );
}
