import { dequal } from "dequal";

type Run<T> = { box: Element; label: string; before: T; after: T };

/**
 * Typing 13 passes through 1, which may set off rules that 13 would not. So while one box is typed in and nothing
 * else changes the record, each keystroke is applied to the record as it was before the first.
 */
export function retyping<T>() {
  let run: Run<T> | undefined;
  return {
    /** Gives, for the latest value, the one that this keystroke starts from. */
    baseFor(label: string) {
      const earlier = run?.box === document.activeElement && run.label === label ? run : undefined;
      return (latest: T) => (earlier && dequal(latest, earlier.after) ? earlier.before : latest);
    },
    typed(label: string, before: T, after: T) {
      const box = document.activeElement;
      run = box instanceof HTMLInputElement ? { box, label, before, after } : undefined;
    },
  };
}
