import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Copies text, or selects it in `box` where that cannot be done. `status` says which, until the text changes. */
export function useCopy(text: string) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const current = last?.text === text ? last : undefined;
  useLayoutEffect(() => {
    if (current?.copied !== false) return;
    box.current?.focus();
    box.current?.select();
  }, [current]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      // The clipboard is missing on plain http, and a browser may refuse it anywhere.
      setLast({ text, copied: false });
    }
  }

  const status = current && (current.copied ? "Copied." : "The text is selected: copy it from here.");
  return { box, copy, status };
}
