import type { Collection, Headline, LogEntry, OpenRecord } from "../../store";

/** The lines that one change put in the log. `place` is where in the log they begin. */
export type LoggedAct = {
  place: number | string;
  at: number;
  head: Headline;
  lines: LogEntry[];
  /** What the same change put in the logs of records alongside, and the news of them in a line. */
  others?: { name: string; act: LoggedAct }[];
  news?: string;
};

/** The lines of one act share their time. `from` is the place of the first line. */
export function actsIn(lines: readonly LogEntry[], from = 0) {
  const acts: LoggedAct[] = [];
  for (const [index, line] of lines.entries()) {
    const last = acts.at(-1);
    // A line with no headline heads its own act, unless it is for one side alone.
    const head = line.head ?? { verdict: line.side ? "Noted for one side" : line.text };
    if (last?.at === line.at && !line.head) last.lines.push(line);
    else acts.push({ place: from + index, at: line.at, head, lines: [line] });
  }
  return acts;
}

/** The acts in the last `count` lines of a record's log, oldest first. */
export async function readActs(collection: Collection, record: OpenRecord, count: number) {
  const { logLength } = record.stored.peek().row;
  const from = Math.max(0, logLength - count);
  const acts = actsIn(await collection.readLog(record.id, from, logLength), from);
  // The first act may have begun before the lines that were read.
  return from && acts.length > 1 ? acts.slice(1) : acts;
}
