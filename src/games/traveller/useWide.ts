import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Whether an element is at least so many rems wide. The window's width would not do, since a list may stand beside it. */
export function useWide(rems: number) {
  const ref = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(false);
  useLayoutEffect(() => {
    if (!ref.current || !globalThis.ResizeObserver) return;
    let width = 0;
    const observer = new ResizeObserver(([entry]) => {
      if (!entry || entry.contentRect.width === width) return;
      width = entry.contentRect.width;
      const fits = width >= rems * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      // Changing the element's height from inside its own observer would be reported as an error.
      requestAnimationFrame(() => setWide(fits));
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [rems]);
  return [ref, wide] as const;
}
