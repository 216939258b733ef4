import { useLayoutEffect, useState } from "preact/hooks";

type Loading<T> = { value?: T; error?: unknown };

/** Runs `load` whenever the inputs change. The last answer stays up meanwhile, and a late one is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}
