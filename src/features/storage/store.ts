import { useLayoutEffect, useState } from "preact/hooks";
import { catalog } from "../../sheet/catalog";
import type { StoreEvent } from "../../store";
import { createStore } from "../../store";
import { afterPaint } from "../../ui/timing";

export const store = createStore(catalog, "muster", async () => document.hidden || afterPaint());

/** A number that changes with each event that `matters`, for a list to read again by. Events within `pauseMs` count once. */
export function useStoreEvents(matters: (event: StoreEvent) => boolean = () => true, pauseMs = 0) {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const raise = () => setCount((earlier) => earlier + 1);
    const stop = store.subscribe((event) => {
      if (!matters(event)) return;
      clearTimeout(timer);
      if (pauseMs) timer = setTimeout(raise, pauseMs);
      else raise();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return count;
}
