import { useState } from "preact/hooks";
import type { Collection, Summary } from "../../../store";
import { useLoaded } from "../../../ui/useLoaded";

const NONE: readonly Summary[] = [];

/** Whether a record has been deleted or moved away. One that cannot be read is still there. */
const hasLeft = (collection: Collection, id: string) =>
  collection.readRow(id).then(
    (row) => !row || row.binned,
    () => false,
  );

/** The ticked records. A tick outlasts a search that leaves its record out, but not the record's deletion. */
export function useSelected(collection: Collection, shown: readonly Summary[] = NONE) {
  const [ticked, setTicked] = useState<ReadonlyMap<string, Summary>>(new Map());
  const listed = new Map(shown.map((summary) => [summary.id, summary]));
  function tick(records: readonly Summary[], on: boolean) {
    setTicked((earlier) => {
      const next = new Map(earlier);
      for (const record of records)
        if (on) next.set(record.id, record);
        else next.delete(record.id);
      return next;
    });
  }
  useLoaded(async () => {
    const gone: Summary[] = [];
    for (const record of ticked.values())
      if (!listed.has(record.id) && (await hasLeft(collection, record.id))) gone.push(record);
    if (gone.length) tick(gone, false);
  }, [shown]);
  return {
    selected: [...ticked.values()].map((record) => listed.get(record.id) ?? record),
    isTicked: ({ id }: Summary) => ticked.has(id),
    tick,
  };
}
