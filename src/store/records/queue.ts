import { batch } from "@preact/signals";
import { dequal } from "dequal";
import { timeOf } from "../clock";
import type { Drafts } from "../drafts/drafts";
import { refuseIfRetyped } from "../drafts/patch";
import { StorageError } from "../errors";
import { type Change, changeSteps, linesOf } from "../history/change";
import { type MirrorNews, mirrorSteps } from "../history/mirror";
import type { Direction } from "../history/stacks";
import { historySteps, nextToStep, type PartnerFinder } from "../history/undo";
import type { Catalog, Value } from "../kinds";
import { validate } from "../validate";
import { commitPlan, type Job } from "./jobs";
import { type Loaded, readAgain } from "./loaded";
import { OpenRecord } from "./open-record";

type Surroundings = {
  catalog: Catalog;
  partners: PartnerFinder;
  beforeSaving?: () => Promise<unknown>;
  onStalled: (records: OpenRecord[]) => void;
};

const isSame = (one: Loaded, other: Loaded) =>
  one.row.id === other.row.id && one.tables.keyId === other.tables.keyId;

/** A tab's open records, and their changes on the way to storage. One queue keeps changes that span records in order. */
export class ChangeQueue {
  private readonly opened = new Set<OpenRecord>();
  private readonly jobs: Job<OpenRecord>[] = [];
  private running: Promise<void> | undefined;
  private current: Job<OpenRecord> | undefined;
  private refusals = 0;

  constructor(private readonly around: Surroundings) {}

  /** A record stays open while a screen holds it or a change waits in it. */
  hold(loaded: Loaded, drafts: Drafts) {
    const known = [...this.opened].find((each) => isSame(each.stored.peek(), loaded));
    const record = known ?? new OpenRecord(this, drafts, loaded);
    record.holders++;
    this.opened.add(record);
    // Another tab may have written between the read and now, when nobody was listening.
    this.refresh([record.id]);
    return record;
  }

  release(record: OpenRecord) {
    record.holders--;
    this.closeIfIdle(record);
  }

  /** An open record with changes that storage has yet to take. It may not be stored at all. */
  findWaiting(id: string, keyId: string | undefined) {
    return [...this.opened]
      .filter((each) => each.waiting.peek())
      .map((each) => each.stored.peek())
      .find(({ row, tables }) => row.id === id && tables.keyId === keyId);
  }

  change(records: readonly OpenRecord[], asked: Omit<Change, "stamp">) {
    const before = records.map(({ value }) => value.peek());
    const results = asked.apply(before);
    // The checked copy is not used, so that what a change left alone keeps its identity and is not drawn again.
    const after = records.map(({ stored }, at) => {
      const value = results[at]?.value;
      if (value && !asked.checkedLater) validate(stored.peek().kind.schema, value);
      return value;
    });
    const change = { ...asked, stamp: this.nextStamp(records) };
    const { typing, stamp } = change;
    const plan = async (latest: Loaded[]) => {
      for (const [at, { row, value }] of latest.entries())
        if (typing && after[at] && row.stamp > stamp) refuseIfRetyped(before[at], after[at], value);
      return changeSteps(latest, change);
    };
    const time = timeOf(stamp);
    const logs = results.map((result) =>
      (result ? linesOf(result, change) : []).map((line) => ({ at: time, ...line })),
    );
    return batch(() => {
      for (const [at, record] of records.entries()) {
        const value = after[at];
        if (value && typing) record.keepDraft(results[at]?.label ?? change.label, stamp, value);
        if (value) record.value.value = value;
      }
      return { results, saved: this.enqueue({ records, plan, change, logs }) };
    });
  }

  stepHistory(record: OpenRecord, direction: Direction, only?: string) {
    const stamp = this.nextStamp([record]);
    const { partners } = this.around;
    async function plan(latest: Loaded[]) {
      const next = await nextToStep(latest, direction);
      return next ? historySteps(next, direction, stamp, partners, only) : [];
    }
    return this.enqueue({ records: only ? [record] : record.withAlongside(), plan });
  }

  mirror(record: OpenRecord, news: MirrorNews) {
    const stamp = this.nextStamp([record]);
    return this.enqueue({
      records: [record],
      plan: async ([own]) => (own ? mirrorSteps(own, news, stamp) : []),
    });
  }

  /** Has open records catch up: those named, or all. Each waits its turn, so that a change never counts twice on screen. */
  refresh(ids?: readonly string[], byThisTab = false) {
    // An urgent change has what it wrote, and other phones would wait while it read that back.
    const knowing = byThisTab && this.current?.change?.urgent ? this.current.records : [];
    for (const record of this.opened) {
      if (!record.holders || knowing.includes(record) || (ids && !ids.includes(record.id))) continue;
      const due = this.jobsOf(record).some((job) => !job.plan && job !== this.current);
      if (!due) this.enqueue({ records: [record] }).catch(() => {});
    }
  }

  /** Resolves once everything that can be saved without a retry is. */
  async settled() {
    await this.running;
  }

  /** Tries what is waiting, and resolves to whether all of it, or all of one record's, is now saved. */
  async flush(record?: OpenRecord) {
    const { refusals } = this;
    this.resume(this.jobs);
    await this.running;
    return refusals === this.refusals && !(record ? this.jobsOf(record) : this.jobs).some(({ plan }) => plan);
  }

  async discard(record: OpenRecord) {
    await this.running;
    for (const job of this.jobsOf(record)) {
      this.finish(job, []);
      job.resolve(undefined);
    }
    this.reportStalled();
    this.refresh([record.id]);
    this.resume([]);
  }

  unsavedLog(record: OpenRecord) {
    const jobs = this.jobsOf(record);
    const continues = (at: number) =>
      jobs[at]?.change?.typing && jobs[at]?.change?.label === jobs[at + 1]?.change?.label;
    return jobs.flatMap(({ logs, records }, at) =>
      continues(at) ? [] : (logs?.[records.indexOf(record)] ?? []),
    );
  }

  /** Whether closing the tab now would lose something that no draft holds. */
  get atRisk() {
    return this.jobs.some(({ plan, change, held }) => plan && (held || !change?.typing));
  }

  private jobsOf(record: OpenRecord) {
    return this.jobs.filter(({ records }) => records.includes(record));
  }

  private closeIfIdle(record: OpenRecord) {
    if (record.holders <= 0 && !record.waiting.peek()) this.opened.delete(record);
  }

  private nextStamp(records: readonly OpenRecord[]) {
    const earlier = records.flatMap(({ stored, lastStamp }) => [stored.peek().row.stamp, lastStamp]);
    const stamp = Math.max(Date.now(), Math.max(...earlier) + 1);
    for (const record of records) record.lastStamp = stamp;
    return stamp;
  }

  private enqueue(job: Omit<Job<OpenRecord>, "resolve" | "reject">) {
    return new Promise<string | undefined>((resolve, reject) => {
      this.jobs.push({ ...job, resolve, reject });
      if (job.plan) for (const { waiting } of job.records) waiting.value = waiting.peek() + 1;
      this.resume(job.plan ? this.jobs : job.records.flatMap((record) => this.jobsOf(record)));
    });
  }

  private resume(jobs: readonly Job<OpenRecord>[]) {
    for (const job of jobs) job.held = false;
    if (this.nextJob()) this.running ??= this.work();
  }

  /** A job that storage refuses holds up the later ones on its records, and no others. */
  private nextJob() {
    const blocked = new Set<OpenRecord>();
    for (const job of this.jobs) {
      if (!job.held && !job.records.some((record) => blocked.has(record))) return job;
      for (const record of job.records) blocked.add(record);
    }
  }

  private async readLatest(record: OpenRecord) {
    try {
      const latest = await readAgain(record.stored.peek(), this.around.catalog);
      record.lost.value = undefined;
      return latest;
    } catch (error) {
      if (!(error instanceof StorageError)) record.lost.value = error;
      throw error;
    }
  }

  private async work() {
    const first = this.nextJob()?.change;
    if (first) await (first.urgent || this.around.beforeSaving?.());
    for (let job = this.nextJob(); job; job = this.nextJob()) {
      this.current = job;
      await this.run(job);
      this.reportStalled();
    }
    this.running = this.current = undefined;
  }

  /** A record whose change waits behind a held one is not saved either, and says so. */
  private reportStalled() {
    const stalled = new Set<OpenRecord>();
    for (const { records, plan } of this.jobs) {
      const cause = plan && records.find(({ failure }) => failure.peek())?.failure.peek();
      for (const record of cause ? records : []) {
        record.failure.value = record.failure.peek() ?? cause;
        stalled.add(record);
      }
    }
    this.around.onStalled([...stalled]);
  }

  private async run(job: Job<OpenRecord>) {
    const { plan, records } = job;
    // The commit checks each revision, so an urgent change first tries the records as they were last read.
    let trusting = job.change?.urgent && !records.some(({ lost }) => lost.peek());
    const read = async () => {
      if (!trusting) return Promise.all(records.map((record) => this.readLatest(record)));
      trusting = false;
      return records.map(({ stored }) => stored.peek());
    };
    try {
      const { latest, steps } = plan
        ? await commitPlan(read, plan, this.around.catalog)
        : { latest: await read(), steps: [] };
      this.finish(job, [...latest, ...steps.map(({ after }) => after)]);
      job.resolve(steps[0]?.label);
    } catch (error) {
      // Changes that were promised a retry stay, to be exported, even if their record has since gone.
      const stranded = records.some(({ failure, lost }) => failure.peek() && error === lost.peek());
      if (plan && error instanceof Error && (stranded || error instanceof StorageError)) {
        job.held = true;
        for (const { failure } of records) failure.value = error;
        return;
      }
      if (plan) this.refusals++;
      this.finish(job, []);
      job.reject(error);
    }
  }

  /** Takes a job off the queue, and shows what is stored with the changes that still wait. */
  private finish(job: Job<OpenRecord>, stored: Loaded[]) {
    this.jobs.splice(this.jobs.indexOf(job), 1);
    batch(() => {
      const touched = new Set([...job.records, ...this.jobs.flatMap(({ records }) => records)]);
      for (const record of new Set([...job.records, ...this.opened])) {
        const latest = stored.findLast((each) => isSame(each, record.stored.peek()));
        if (!latest) continue;
        record.stored.value = latest;
        touched.add(record);
      }
      // An equal value keeps its identity, so the sheet is not drawn again for nothing.
      for (const [record, value] of this.withWaitingChanges(touched))
        if (!dequal(value, record.value.peek())) record.value.value = value;
      for (const record of job.plan ? job.records : []) {
        if (job.change?.typing) record.settleDraft(job.change.stamp);
        record.waiting.value = record.waiting.peek() - 1;
        record.failure.value = undefined;
        this.closeIfIdle(record);
      }
    });
  }

  private withWaitingChanges(records: Iterable<OpenRecord>) {
    const values = new Map<OpenRecord, Value>([...records].map((each) => [each, each.stored.peek().value]));
    for (const { change, records } of this.jobs)
      try {
        const results = change?.apply(records.flatMap((record) => values.get(record) ?? [])) ?? [];
        for (const [at, record] of records.entries()) if (results[at]) values.set(record, results[at].value);
      } catch {
        // The change's own turn in the queue reports the refusal.
      }
    return values;
  }
}
