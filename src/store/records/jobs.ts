import type { LogEntry } from "../database/rows";
import { StorageError } from "../errors";
import type { Change } from "../history/change";
import { commitSteps, type Step } from "../history/revise";
import type { Catalog } from "../kinds";
import { type Loaded, readAgain } from "./loaded";

export type Plan = (latest: Loaded[]) => Promise<Step[]>;

/** One piece of the queue's work. Without a plan, it only reads its record again. */
export type Job<Holder> = {
  records: readonly Holder[];
  plan?: Plan;
  change?: Change;
  /** What the change will add to each record's log. */
  logs?: LogEntry[][];
  /** Storage has refused the job, which waits for a retry. */
  held?: boolean;
  resolve: (label: string | undefined) => void;
  reject: (error: unknown) => void;
};

/** Commits a plan worked out from the latest records. If another tab got in first, works it out again. */
export async function commitPlan(read: () => Promise<Loaded[]>, plan: Plan, catalog: Catalog) {
  for (;;) {
    const latest = await read();
    const movedOn = async () =>
      (await Promise.all(latest.map((each) => readAgain(each, catalog)))).some(
        (now, at) => now !== latest[at],
      );
    // A refusal, or nothing to do, may only come of reading while another tab wrote.
    const steps = await plan(latest).catch(async (error) => {
      if (error instanceof StorageError || !(await movedOn())) throw error;
    });
    if (steps && (steps.length ? await commitSteps(steps) : !(await movedOn()))) return { latest, steps };
  }
}
