import { useLayoutEffect, useState } from "preact/hooks";
import { wholeKind } from "../../sheet/catalog";
import type { OpenRecord } from "../../store";

type Opened = { record: OpenRecord } & Awaited<ReturnType<typeof wholeKind>>;

/** Holds a record open for as long as the component is on screen. The last one stays up while the next opens. */
export function useOpenRecord(open: () => Promise<OpenRecord>, inputs: readonly unknown[]) {
  const [{ opened, error }, setState] = useState<{ opened?: Opened; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    const opening = open();
    opening
      .then(async (record) => ({ opened: { record, ...(await wholeKind(record.stored.peek().row.kind)) } }))
      .catch((error: unknown) => ({ error }))
      .then((state) => wanted && setState(state));
    return () => {
      wanted = false;
      opening.then((record) => record.release()).catch(() => {});
    };
  }, inputs);
  return { opened, error: error ?? opened?.record.lost.value };
}
