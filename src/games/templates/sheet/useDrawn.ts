import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";

/** Draws each item, but keeps the earlier element, which Preact passes over, while all that `by` lists is the same. */
export function useDrawn<Item>(
  items: readonly Item[],
  by: (item: Item, at: number) => unknown[],
  draw: (item: Item, at: number) => ComponentChild,
) {
  const drawn = useRef<{ by: unknown[]; element: ComponentChild }[]>([]);
  drawn.current = items.map((item, at) => {
    const [now, old] = [by(item, at), drawn.current[at]];
    return old?.by.every((each, place) => each === now[place]) ? old : { by: now, element: draw(item, at) };
  });
  return drawn.current.map(({ element }) => element);
}
