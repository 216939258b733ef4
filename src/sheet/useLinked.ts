import { useLayoutEffect, useState } from "preact/hooks";
import type { Report } from "../rules/report";
import type { OpenRecord } from "../store";
import { type EditOptions, type Outcome, refuse } from "./edit";
import type { Named } from "./kind";
import { useRecords } from "./records";

/** A change to the sheet's own record and to linked ones. Each of those has a label of its own, for its own log. */
export type LinkedChange<T, U> = (
  latest: T,
  others: ReadonlyMap<string, U>,
) => { own: T | Report<T>; others: ReadonlyMap<string, { label: string; made: U | Report<U> }> };

/** Holds other records of one kind open, so that a sheet can show them and change them along with its own. */
export function useLinked<U extends Named>(kind: string, ids: readonly string[]) {
  const records = useRecords();
  const key = [kind, ...ids].join();
  const [held, setHeld] = useState<{ key: string; open: ReadonlyMap<string, OpenRecord> }>();
  useLayoutEffect(() => records.hold(kind, ids, (open) => setHeld({ key, open })), [records, key]);
  const open = held?.key === key ? held.open : undefined;

  return {
    ready: Boolean(open),
    /** Undefined for a record that is erased, damaged or locked away. */
    get(id: string) {
      const record = open?.get(id);
      if (!record || record.lost.value) return undefined;
      // Each held record is of the kind asked for, and has passed its schema.
      return {
        value: record.value.value as U,
        hidden: record.hidden,
        binned: record.stored.value.row.binned,
      };
    },
    /** Like the sheet's `edit`, in one transaction and one step for Undo. */
    edit<T extends Named>(label: string, change: LinkedChange<T, U>, options?: EditOptions) {
      if (!open || !records.editWith)
        return refuse(new Error("The other records are not open yet. Try again."));
      const others = [...open.values()].filter(({ lost }) => !lost.peek());
      const spanning = (own: Named, values: readonly Named[]) => {
        const made = change(own as T, new Map(others.map(({ id }, at) => [id, values[at] as U])));
        return { own: made.own, others: others.map(({ id }) => made.others.get(id)) };
      };
      return records.editWith(others, label, spanning, options) as Outcome<T>;
    },
  };
}
