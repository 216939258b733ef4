import { useRef } from "preact/hooks";
import { showProblem } from "./notice";

/** Runs slow work for a button, so that a double tap does it once and a failure is shown. */
export function useOnce() {
  const busy = useRef(false);
  return async (work: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    await work().catch(showProblem);
    busy.current = false;
  };
}
