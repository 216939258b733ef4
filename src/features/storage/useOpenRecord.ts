import { useEffect } from "preact/hooks";
import type { OpenRecord } from "../../store/records/open-record";
import { useLoaded } from "../../ui/useLoaded";
import type { Collection } from "./addresses";
import { wholeKind } from "./readWithKind";

/** Holds a record open for as long as the component is on screen. */
export function useOpenRecord(
  collection: Collection,
  open: () => Promise<OpenRecord>,
  inputs: readonly unknown[],
) {
  const { value: opened, error } = useLoaded(async () => {
    const record = await open();
    return { record, ...(await wholeKind(record.stored.peek().row.kind)) };
  }, inputs);
  useEffect(() => () => opened && collection.release(opened.record), [opened, collection]);
  return { opened, error: error ?? opened?.record.lost.value };
}
