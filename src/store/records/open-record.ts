import { batch, signal } from "@preact/signals";
import type { LogEntry } from "../database/rows";
import type { Tables } from "../database/tables";
import type { Draft, Drafts } from "../drafts/drafts";
import { differences, refuseIfRetyped } from "../drafts/patch";
import { StorageError } from "../errors";
import {
  type Change,
  changeStep,
  type Direction,
  historyStep,
  type Loaded,
  linesOf,
  type Result,
  type Step,
  sameValue,
} from "../history/steps";
import { formatOf, type Value } from "../kinds";
import { validate } from "../validate";
import { commitStep } from "./stored";

type Job = {
  change?: Change;
  /** What the change will add to the log. */
  log?: LogEntry[];
  plan?: (latest: Loaded) => Promise<Step | undefined>;
  resolve: (label: string | undefined) => void;
  reject: (error: unknown) => void;
};

export type Surroundings = { tables: Tables; drafts: Drafts; read: (id: string) => Promise<Loaded> };

/** An open record. Changes show at once, and are committed one at a time in the order asked for. */
export class OpenRecord {
  /** The record as last read or written. */
  readonly stored;
  /** That, with the waiting changes applied. */
  readonly value;
  readonly waiting = signal(0);
  /** Why the waiting changes are held up. They stay until `retry` gets them through. */
  readonly failure = signal<Error | undefined>(undefined);
  /** Why the record can no longer be read, such as being deleted in another tab. */
  readonly lost = signal<unknown>(undefined);

  private readonly jobs: Job[] = [];
  private running: Promise<void> | undefined;
  private refusals = 0;
  private lastStamp = 0;
  private typed: Draft["fields"] = [];

  constructor(
    private readonly around: Surroundings,
    loaded: Loaded,
  ) {
    this.stored = signal(loaded);
    this.value = signal(loaded.value);
  }

  get id() {
    return this.stored.peek().row.id;
  }

  /** They tell where the record is kept, even after the lock has shut. */
  get tables() {
    return this.around.tables;
  }

  /** Throws if the change is refused now. `saved` rejects if the latest record refuses it. */
  change(label: string, apply: (latest: Value) => Result, typing = false) {
    const { kind } = this.stored.peek();
    const before = this.value.peek();
    const result = apply(before);
    const value = validate(kind.schema, result.value);
    const change = { label, apply, typing, stamp: this.nextStamp() };
    if (typing) this.keepDraft(change, value);
    this.value.value = value;
    const plan = async (latest: Loaded) => {
      if (typing && latest.row.stamp > change.stamp) refuseIfRetyped(before, value, latest.value);
      return changeStep(this.around.tables, latest, change);
    };
    const log = linesOf(result, label).map((line) => ({ at: change.stamp, ...line }));
    const saved = this.enqueue({ change, plan, log });
    return { result, saved };
  }

  /** Resolves to the label of the step that was undone or redone, if there was one. */
  stepHistory(direction: Direction) {
    const stamp = this.nextStamp();
    return this.enqueue({ plan: (latest) => historyStep(this.around.tables, latest, direction, stamp) });
  }

  /** Catches up with other tabs. It waits its turn, so that a change never counts twice on screen. */
  refresh() {
    if (this.jobs.slice(1).every((job) => job.plan)) this.enqueue({}).catch(() => {});
  }

  /** Tries what is waiting, and resolves to whether all of it is now saved. */
  async retry(): Promise<boolean> {
    const { refusals } = this;
    if (this.jobs.length) this.running ??= this.work();
    await this.running;
    return !this.waiting.peek() && refusals === this.refusals;
  }

  /** Gives up the changes that are held up. */
  async discard() {
    await this.running;
    for (const job of [...this.jobs]) {
      this.finish(job, this.stored.peek());
      job.resolve(undefined);
    }
    this.refresh();
  }

  get unsavedLog() {
    const continues = (at: number) =>
      this.jobs[at]?.change?.typing && this.jobs[at]?.change?.label === this.jobs[at + 1]?.change?.label;
    return this.jobs.flatMap(({ log = [] }, at) => (continues(at) ? [] : log));
  }

  /** Whether closing the tab now would lose something that no draft holds. */
  get atRisk() {
    return Boolean(this.failure.peek()) || this.jobs.some(({ plan, change }) => plan && !change?.typing);
  }

  private keepDraft({ label, stamp }: Change, after: Value) {
    const { row, kind, value } = this.stored.peek();
    const typed = differences(this.value.peek(), after).map((patch) => ({ ...patch, stamp }));
    const replaced = new Set(typed.map(({ path }) => `${path}`));
    this.typed = [...this.typed.filter(({ path }) => !replaced.has(`${path}`)), ...typed];
    const blank = row.revision ? undefined : value;
    const record = { id: row.id, kind: row.kind, format: formatOf(kind), blank };
    this.around.drafts.keep({ ...record, stamp, label, fields: this.typed });
  }

  private nextStamp() {
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1, this.stored.peek().row.stamp + 1);
    return this.lastStamp;
  }

  private enqueue(job: Omit<Job, "resolve" | "reject">) {
    return new Promise<string | undefined>((resolve, reject) => {
      this.jobs.push({ ...job, resolve, reject });
      if (job.plan) this.waiting.value = this.waiting.peek() + 1;
      this.running ??= this.work();
    });
  }

  private async readLatest(): Promise<Loaded> {
    const known = this.stored.peek();
    if (!known.row.revision && !(await this.around.tables.get("records", this.id))) return known;
    try {
      return await this.around.read(this.id);
    } catch (error) {
      if (!(error instanceof StorageError)) this.lost.value = error;
      throw error;
    }
  }

  private async work() {
    for (let job = this.jobs[0]; job; job = this.jobs[0]) {
      const { plan } = job;
      try {
        const { record, label } = plan
          ? await commitStep(this.around.tables, () => this.readLatest(), plan)
          : { record: await this.readLatest(), label: undefined };
        this.lost.value = undefined;
        this.finish(job, record);
        job.resolve(label);
      } catch (error) {
        // Changes that were promised a retry stay, to be exported, even if their record has since gone.
        const stranded = this.failure.peek() && error === this.lost.peek();
        if (plan && error instanceof Error && (stranded || error instanceof StorageError)) {
          this.failure.value = error;
          break;
        }
        if (plan) this.refusals++;
        this.finish(job, this.stored.peek());
        job.reject(error);
      }
    }
    this.running = undefined;
  }

  private finish(job: Job, record: Loaded) {
    this.jobs.shift();
    if (job.change?.typing) {
      const { stamp } = job.change;
      this.typed = this.typed.filter((field) => field.stamp > stamp);
      this.around.drafts.settle(this.id, stamp);
    }
    const shown = this.jobs.reduce((value, { change }) => {
      try {
        return change ? change.apply(value).value : value;
      } catch {
        return value; // Its own turn in the queue reports the refusal.
      }
    }, record.value);
    batch(() => {
      this.stored.value = record;
      // An equal value keeps its identity, so the sheet is not drawn again for nothing.
      if (!sameValue(shown, this.value.peek())) this.value.value = shown;
      if (job.plan) {
        this.waiting.value = this.waiting.peek() - 1;
        this.failure.value = undefined;
      }
    });
  }
}
