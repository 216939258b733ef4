import * as z from "zod/mini";
import { type LogEntry, logEntry, type RecordRow, recordRow } from "../store/database/rows";
import { MissingError } from "../store/errors";
import { readLog } from "../store/history/log";
import type { RecordRepository } from "../store/records/repository";

const { id, kind, format, stamp, binned, versions, value } = recordRow.shape;

/** A record as it travels: no undo states, and nothing that belongs to one device. */
export const portableSchema = z.strictObject({
  id,
  kind,
  format,
  stamp,
  binned,
  versions,
  value,
  log: z.optional(z.array(logEntry)),
});

export type Portable = z.infer<typeof portableSchema>;

export function portableOf(
  { id, kind, format, stamp, binned, versions, value }: RecordRow,
  log?: LogEntry[],
): Portable {
  return { id, kind, format, stamp, binned, versions, value, ...(log && { log }) };
}

export async function readPortable(
  repository: Pick<RecordRepository, "tables" | "flush">,
  id: string,
  withLog: boolean,
) {
  await repository.flush();
  const row = await repository.tables.get("records", id);
  if (!row) throw new MissingError();
  return portableOf(row, withLog ? await readLog(repository.tables, id, 0, row.logLength) : undefined);
}
