import type { ComponentChildren } from "preact";
import { DeadEnd } from "./DeadEnd";
import { useLoaded } from "./useLoaded";

type Props<T> = { load: () => Promise<T>; show: (loaded: T) => ComponentChildren };

/** A screen whose code is fetched when it is first wanted. */
export function Lazy<T>({ load, show }: Props<T>) {
  const { value, error } = useLoaded(load, []);
  if (!error) return value && show(value);
  return (
    <DeadEnd
      title="This screen did not load"
      reason="Part of Muster could not be fetched. Your records are unharmed."
    >
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </DeadEnd>
  );
}
