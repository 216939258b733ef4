import { useRef } from "preact/hooks";
import { showProblem } from "./notice";

/** Runs slow work for a button, so that a double tap does it once and a failure is shown. `key` tells buttons apart. */
export function useOnce() {
  const busy = useRef(new Set<string>());
  return async (work: () => Promise<unknown>, key = "") => {
    if (busy.current.has(key)) return;
    busy.current.add(key);
    await work().catch(showProblem);
    busy.current.delete(key);
  };
}
