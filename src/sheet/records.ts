import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Report } from "../rules/report";
import type { Named } from "./edit";

export type Listed = { id: string; name: string; line: string; hidden?: boolean };

/** The other stored records, for a screen that copies from them, hands results back, or makes new ones. */
export type Records = {
  /** Whether this screen's own record is hidden. */
  hidden: boolean;
  /** Moves this screen's record behind the lock, before something hidden is copied into it. */
  hideThis?: () => Promise<void>;
  /** Unless asked, hidden records are listed only where nothing of them could be stored in the clear. */
  list: (
    kind: string,
    text: string,
    limit: number,
    scope?: "visible" | "all",
  ) => Promise<{ found: Listed[]; more: boolean }>;
  /** Gives the record now and after each change, or undefined if it is gone. Returns the way to stop. */
  watch: <T extends Named>(kind: string, id: string, onValue: (value: T | undefined) => void) => () => void;
  /** Rejects if the record is gone, or is not of this kind. So does `change`. */
  read: <T extends Named>(kind: string, id: string) => Promise<T>;
  change: <T extends Named>(
    kind: string,
    id: string,
    label: string,
    change: (latest: T) => T | Report<T>,
  ) => Promise<void>;
  /** Resolves to the new record's id. `label` opens its log. */
  create: (kind: string, value: Named, label: string) => Promise<string>;
  /** Goes to a record, or without an id to the list that holds it. */
  open: (id?: string) => void;
};

export const RecordsContext = createContext<Records | undefined>(undefined);

export function useRecords(): Records {
  const records = useContext(RecordsContext);
  if (!records) throw new Error("This screen needs a RecordsContext around it.");
  return records;
}
