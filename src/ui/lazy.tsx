import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DeadEnd } from "./DeadEnd";
import { messageOf } from "./notice";

/** The latest `import()` to fail, anywhere in the app. The shell's banner then offers a reload. */
export const loadFailure = signal<Error | undefined>(undefined);

export const isLoadFailure = (error: unknown) => messageOf(error) === loadFailure.peek()?.message;

/**
 * A component whose code is fetched when it is first drawn. If that fails, a screen says so. A dialog closes, and a
 * `part` of a screen stays empty, which leaves the telling to the banner.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, role?: "part") {
  let known: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [failed, setFailed] = useState(false);
    const [Loaded, setLoaded] = useState(() => known);
    useLayoutEffect(() => {
      if (Loaded) return;
      const { onClose } = props as { onClose?: () => void };
      load().then(
        (component) => {
          known = component;
          setLoaded(() => component);
        },
        () => (onClose ? onClose() : setFailed(!role)),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return failed ? <LoadFailed /> : null;
  };
}

export const LoadFailed = () => (
  <DeadEnd title="This screen did not load" reason={loadFailure.value?.message ?? "Reload to go on."}>
    <button type="button" onClick={() => location.reload()}>
      Reload
    </button>
  </DeadEnd>
);
