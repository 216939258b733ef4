import { dequal } from "dequal";
import { useRef, useState } from "preact/hooks";
import type { ZodMiniType } from "zod/mini";
import { useRecords } from "./records";

/**
 * `useState` for what belongs to this phone alone. It is kept for this record or page, apart from any record,
 * outlasts a reload, and is encrypted on a screen behind the lock. Setting it back to `initial` forgets it.
 */
export function useKept<T>(name: string, schema: ZodMiniType<T>, initial: T) {
  const { kept } = useRecords();
  const [value, setValue] = useState<T>(() => {
    const stored = kept.get(name);
    return stored === undefined ? initial : (schema.safeParse(stored).data ?? initial);
  });
  const latest = useRef(value);
  function set(next: T | ((latest: T) => T)) {
    latest.current = next instanceof Function ? next(latest.current) : next;
    kept.set(name, dequal(latest.current, initial) ? undefined : latest.current);
    setValue(latest.current);
  }
  return [value, set] as const;
}
