import { signal } from "@preact/signals";
import type { LogEntry } from "../database/rows";
import type { Draft, Drafts } from "../drafts/drafts";
import { differences } from "../drafts/patch";
import type { Change, ChangeOptions, Result } from "../history/change";
import type { MirrorNews } from "../history/mirror";
import type { Direction } from "../history/stacks";
import { nextToStep } from "../history/undo";
import { formatOf, type Value } from "../kinds";
import { isHidden, type Loaded, summaryOf } from "./loaded";

/** What an open record asks of the tab's `ChangeQueue`. */
type Queue = {
  change(
    records: readonly OpenRecord[],
    asked: Omit<Change, "stamp">,
  ): { results: ReturnType<Change["apply"]>; saved: Promise<string | undefined> };
  stepHistory(record: OpenRecord, direction: Direction, only?: string): Promise<string | undefined>;
  mirror(record: OpenRecord, news: MirrorNews): Promise<unknown>;
  flush(record: OpenRecord): Promise<boolean>;
  discard(record: OpenRecord): Promise<void>;
  release(record: OpenRecord): void;
  unsavedLog(record: OpenRecord): LogEntry[];
};

/** A record on screen. Its changes show at once, and the tab's queue commits them in the order asked for. */
export class OpenRecord {
  /** The record as last read or written. */
  readonly stored;
  /** The stored value with the waiting changes applied. */
  readonly value;
  readonly waiting = signal(0);
  /** Why the waiting changes are held up. They stay until `retry` gets them through. */
  readonly failure = signal<Error | undefined>(undefined);
  /** Why the record can no longer be read, such as being deleted in another tab. */
  readonly lost = signal<unknown>(undefined);
  /** Other records that its screen changes. Its Undo takes back their steps too, if they were made there. */
  readonly alongside = signal<readonly OpenRecord[]>([]);
  /** How many screens hold the record open. */
  holders = 0;
  /** The stamp of the latest change asked for here, saved or not. */
  lastStamp = 0;

  private typed: Draft["fields"] = [];

  constructor(
    private readonly queue: Queue,
    private readonly drafts: Drafts,
    loaded: Loaded,
  ) {
    this.stored = signal(loaded);
    this.value = signal(loaded.value);
  }

  get id() {
    return this.stored.peek().row.id;
  }

  get hidden() {
    return isHidden(this.stored.peek());
  }

  /** Throws if the change is refused now. `saved` rejects if the latest record refuses it. */
  change(label: string, apply: (latest: Value) => Result, options?: ChangeOptions) {
    const { results, saved } = this.changeWith([], label, (latest) => latest.map(apply), options);
    return { result: results[0] as Result, saved };
  }

  /** Like `change`, over this record and the others, all in one transaction and one step for Undo. */
  changeWith(others: readonly OpenRecord[], label: string, apply: Change["apply"], options?: ChangeOptions) {
    return this.queue.change([this, ...others], { ...options, label, apply });
  }

  /** Resolves to the label of the step that was undone or redone, if there was one. With `only`, no other step is taken. */
  stepHistory(direction: Direction, only?: string) {
    return this.queue.stepHistory(this, direction, only);
  }

  /** Makes the record a mirror of another phone's, or brings it up to date as one. */
  mirror(news: MirrorNews) {
    return this.queue.mirror(this, news);
  }

  withAlongside(): OpenRecord[] {
    return [this, ...this.alongside.peek().filter(({ lost }) => !lost.peek())];
  }

  /** Whether there is a step to undo or redo, here or alongside. */
  async canStep(direction: Direction) {
    const stored = this.withAlongside().map((each) => each.stored.peek());
    return Boolean(await nextToStep(stored, direction));
  }

  /** Tries what is waiting, and resolves to whether all of it is now saved. */
  retry() {
    return this.queue.flush(this);
  }

  /** Gives up the changes that are held up. */
  discard() {
    return this.queue.discard(this);
  }

  release() {
    this.queue.release(this);
  }

  /** The record's row in a list, as it stands on screen. */
  get summary() {
    return summaryOf({ ...this.stored.peek(), value: this.value.peek() });
  }

  get unsavedLog() {
    return this.queue.unsavedLog(this);
  }

  keepDraft(label: string, stamp: number, after: Value) {
    const { row, kind, value } = this.stored.peek();
    const typed = differences(this.value.peek(), after).map((patch) => ({ ...patch, stamp }));
    const replaced = new Set(typed.map(({ path }) => `${path}`));
    this.typed = [...this.typed.filter(({ path }) => !replaced.has(`${path}`)), ...typed];
    const blank = row.revision ? undefined : value;
    const record = { id: row.id, kind: row.kind, format: formatOf(kind), blank };
    this.drafts.keep({ ...record, stamp, label, fields: this.typed });
  }

  settleDraft(stamp: number) {
    this.typed = this.typed.filter((field) => field.stamp > stamp);
    this.drafts.settle(this.id, stamp);
  }
}
