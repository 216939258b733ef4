import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DeadEnd } from "./DeadEnd";

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let known: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [error, setError] = useState<unknown>();
    const [Loaded, setLoaded] = useState(() => known);
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then((component) => {
        known = component;
        setLoaded(() => component);
      }, setError);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return error ? <LoadFailed /> : null;
  };
}

export const LoadFailed = () => (
  <DeadEnd
    title="This screen did not load"
    reason="Part of Muster could not be fetched. Your records are unharmed."
  >
    <button type="button" onClick={() => location.reload()}>
      Reload
    </button>
  </DeadEnd>
);
