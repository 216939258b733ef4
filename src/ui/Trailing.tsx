import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** When `by` changes, its children are drawn again a frame after the rest, so that a large picture never holds up a result. */
export function Trailing({ by, children }: { by: unknown; children: ComponentChildren }) {
  const [drawn, setDrawn] = useState(by);
  const shown = useRef(children);
  useEffect(() => setDrawn(by), [by]);
  if (drawn === by) shown.current = children;
  return shown.current;
}
