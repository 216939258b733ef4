import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { notice } from "../ui/notice";

/** Hides a sheet while the phone changes hands. It belongs to this tab, and is never stored. */
export type Curtain = { down: boolean; lift: () => void; drop: () => void };

/** The part of a kind that says when it needs a curtain. */
type MayCurtain<T> = { curtained?: (value: T) => T | undefined };

/** The record whose sheet is open with its curtain lifted. Every other record is behind its curtain. */
const lifted = signal<string | undefined>(undefined);

/** A value as this phone may show it now. */
export const behindCurtain = <T>(kind: MayCurtain<T>, id: string, value: T) =>
  (lifted.value !== id && kind.curtained?.(value)) || value;

function drop() {
  lifted.value = undefined;
  // A result is for everyone to read, but a refusal may hold a side's numbers.
  if (notice.peek()?.problem) notice.value = undefined;
}

/** A sheet that needs a curtain opens behind it, and goes behind it again whenever the app is out of view. */
export function useCurtain<T>(kind: MayCurtain<T>, id: string, latest: () => T): Curtain {
  const needed = () => Boolean(kind.curtained?.(latest()));
  const lift = () => {
    lifted.value = id;
  };
  useLayoutEffect(() => {
    if (!kind.curtained) return;
    if (!needed()) lift();
    const dropIfAway = () => document.hidden && needed() && drop();
    document.addEventListener("visibilitychange", dropIfAway);
    return () => {
      document.removeEventListener("visibilitychange", dropIfAway);
      if (lifted.peek() === id) lifted.value = undefined;
    };
  }, [kind, id]);
  return { down: lifted.value !== id && needed(), lift, drop };
}
