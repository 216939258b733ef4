import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Kept, OpenRecord } from "../store";
import type { EditWith } from "./editor";
import type { Named } from "./kind";

export type Listed = { id: string; name: string; line: string; hidden?: boolean; links?: readonly string[] };

/** The other stored records, for a screen that copies from them, hands results back, or makes new ones. */
export type Records = {
  /** This screen's own record, if it shows one. */
  id?: string;
  /** The same record, for a kind of the app's own that works with the store. */
  own?: OpenRecord;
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
  /** Rejects if the record is gone, or is not of this kind. */
  read: <T extends Named>(kind: string, id: string) => Promise<T>;
  /** Resolves to the new record's id. `label` opens its log. */
  create: (kind: string, value: Named, label: string) => Promise<string>;
  /** The address of a game's page. From a screen behind the lock, the page is behind the lock too. */
  pageAddress: (game: string, route: string) => string;
  /** For `useKept`. */
  kept: Pick<Kept, "get" | "set">;
  /** For `useLinked`: gives the records that can be opened, again whenever that changes. Returns the way to let go. */
  hold: (
    kind: string,
    ids: readonly string[],
    onHeld: (open: ReadonlyMap<string, OpenRecord>) => void,
  ) => () => void;
  /** For `useLinked`. */
  editWith?: EditWith;
  /** Goes to a record, or without an id to the list that holds it. */
  open: (id?: string) => void;
};

export const RecordsContext = createContext<Records | undefined>(undefined);

export function useRecords(): Records {
  const records = useContext(RecordsContext);
  if (!records) throw new Error("This screen needs a RecordsContext around it.");
  return records;
}
