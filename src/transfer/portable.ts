import * as z from "zod/mini";
import type { Collection, LogEntry, RecordRow } from "../store";
import { logEntry, MissingError, recordFields } from "../store";

const { id, kind, format, stamp, binned, archived, versions, value } = recordFields();

/** A record as a backup or share code holds it: no undo states, and nothing that belongs to one device. */
export const portableSchema = z.strictObject({
  id,
  kind,
  format,
  stamp,
  binned,
  archived,
  versions,
  value,
  log: z.optional(z.array(logEntry)),
});

export type Portable = z.infer<typeof portableSchema>;

export function portableOf(
  { id, kind, format, stamp, binned, archived, versions, value }: RecordRow,
  log?: LogEntry[],
): Portable {
  return {
    id,
    kind,
    format,
    stamp,
    binned,
    ...(archived && { archived }),
    versions,
    value,
    ...(log && { log }),
  };
}

export async function readPortable(collection: Collection, id: string, withLog: boolean) {
  const row = await collection.readRow(id);
  if (!row) throw new MissingError();
  return portableOf(row, withLog ? await collection.readLog(id, 0, row.logLength) : undefined);
}
