import { useEffect, useState } from "preact/hooks";

const SLICE_MS = 12;
const FIRST_ANSWER_MS = 700;

/** Runs a long job in slices between which the screen can draw. A slow job gives its answer so far, then its last. */
export function useSliced<T>(job: Generator<() => T, T>): T | undefined {
  const [done, setDone] = useState<{ job: unknown; answer: T }>();
  useEffect(() => {
    // A message is delivered at once, where a chain of timers waits 4 ms each time.
    const { port1, port2 } = new MessageChannel();
    let answerAt = performance.now() + FIRST_ANSWER_MS;
    port1.onmessage = () => {
      const until = performance.now() + SLICE_MS;
      let step = job.next();
      while (!step.done && performance.now() < until) step = job.next();
      if (step.done) return setDone({ job, answer: step.value });
      if (until > answerAt) {
        answerAt = Infinity;
        setDone({ job, answer: step.value() });
      }
      port2.postMessage(0);
    };
    port2.postMessage(0);
    return () => {
      port1.onmessage = null;
      port1.close();
    };
  }, [job]);
  return done?.job === job ? done.answer : undefined;
}
