import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Report } from "../rules/report";
import type { Named } from "./sheet";

export type Listed = { id: string; name: string; line: string };

/** The other stored records, for a screen that copies from them, hands results back, or makes new ones. */
export type Records = {
  list: (kind: string, text: string, limit: number) => Promise<{ found: Listed[]; more: boolean }>;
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
