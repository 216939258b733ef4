import { useEffect, useState } from "preact/hooks";

const SLICE_MS = 12;

/** Runs a long job in slices between which the screen can draw. Gives nothing until this job has its answer. */
export function useSliced<T>(job: Generator<void, T>): T | undefined {
  const [done, setDone] = useState<{ job: unknown; answer: T }>();
  useEffect(() => {
    // A message is delivered at once, where a chain of timers waits 4 ms each time.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const until = performance.now() + SLICE_MS;
      let step = job.next();
      while (!step.done && performance.now() < until) step = job.next();
      if (step.done) setDone({ job, answer: step.value });
      else port2.postMessage(0);
    };
    port2.postMessage(0);
    return () => {
      port1.onmessage = null;
      port1.close();
    };
  }, [job]);
  return done?.job === job ? done.answer : undefined;
}
