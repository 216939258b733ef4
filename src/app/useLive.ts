import { useEffect } from "preact/hooks";
import type { LiveRecord } from "../store/live";
import { useLoaded } from "../ui/useLoaded";
import type { Place } from "./place";
import { wholeKind } from "./readWithKind";

/** Holds a record open for as long as the component is on screen. */
export function useLive(place: Place, open: () => Promise<LiveRecord>, inputs: readonly unknown[]) {
  const { value: opened, error } = useLoaded(async () => {
    const live = await open();
    return { live, ...(await wholeKind(live.stored.peek().row.kind)) };
  }, inputs);
  useEffect(() => () => opened && place.release(opened.live), [opened, place]);
  return { opened, error: error ?? opened?.live.lost.value };
}
