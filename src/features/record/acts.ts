import type { Collection, Headline, LogEntry, OpenRecord } from "../../store";

/** The lines that one change put in the log. `place` is where in the log they begin. */
export type LoggedAct = { place: number; at: number; head: Headline; lines: LogEntry[] };

/** The acts in the last `count` lines of a record's log, oldest first. The lines of one act share their time. */
export async function readActs(collection: Collection, record: OpenRecord, count: number) {
  const { logLength } = record.stored.peek().row;
  const from = Math.max(0, logLength - count);
  const acts: LoggedAct[] = [];
  for (const [index, line] of (await collection.readLog(record.id, from, logLength)).entries()) {
    const last = acts.at(-1);
    // A line with no headline heads its own act, unless it is for one side alone.
    const head = line.head ?? { verdict: line.side ? "Noted for one side" : line.text };
    if (last?.at === line.at && !line.head) last.lines.push(line);
    else acts.push({ place: from + index, at: line.at, head, lines: [line] });
  }
  // The first act may have begun before the lines that were read.
  return from && acts.length > 1 ? acts.slice(1) : acts;
}
